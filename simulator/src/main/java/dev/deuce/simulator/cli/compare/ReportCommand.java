package dev.deuce.simulator.cli.compare;

import dev.deuce.simulator.cli.options.Subcommand;
import dev.deuce.simulator.cli.output.ExitStatus;
import dev.deuce.simulator.report.Report;
import java.io.IOException;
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

    @Override
    public Integer call() throws IOException {
        ReportFile.check("--out", out, List.of(source));
        ReportFile.write(out, Report.read(source), err());
        return ExitStatus.SUCCESS;
    }
}
