package dev.deuce.simulator.cli.compare;

import dev.deuce.simulator.cli.options.Subcommand;
import dev.deuce.simulator.cli.output.ExitStatus;
import dev.deuce.simulator.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deuce report}. */
@Command(
        name = "report",
        description = "Draws a saved comparison or a sweep as one HTML file that needs no network.",
        footer = {"%nExample:", "  deuce report saved.json --out report.html"})
public final class ReportCommand extends Subcommand {
    @Parameters(paramLabel = "PATH", description = "The output of compare --format json, or the folder of a sweep.")
    private Path source = Path.of("");

    @Option(names = "--out", required = true, paramLabel = "FILE.html", description = "The file to write.")
    private Path out = Path.of("");

    @Option(
            names = "--pool-seeds",
            description = "Draw cells that differ only in their seed as one point, with its interval.")
    private boolean pooled;

    @Override
    public Integer call() throws IOException {
        ReportFile.check("--out", out, List.of(source));
        Report report = Report.read(source);
        if (report.unfinished() > 0) {
            err().println("deuce: warning: the report is partial: "
                    + (Files.isDirectory(source)
                            ? "the sweep has yet to finish " + report.unfinished() + " of its cells"
                            : "trials are missing"));
        }
        ReportFile.write(out, pooled ? report.withSeedsPooled() : report, err());
        return ExitStatus.SUCCESS;
    }
}
