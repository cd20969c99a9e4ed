package dev.deuce.simulator.cli;

import dev.deuce.simulator.report.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code deuce report}. */
@Command(
        name = "report",
        description = "Draws a saved comparison or a sweep as one HTML file that needs no network.",
        footer = {"%nExample:", "  deuce report saved.json --out report.html"})
final class ReportCommand implements Callable<Integer> {
    @Parameters(paramLabel = "PATH", description = "The output of compare --format json, or the folder of a sweep.")
    private Path source = Path.of("");

    @Option(names = "--out", required = true, paramLabel = "FILE.html", description = "The file to write.")
    private Path out = Path.of("");

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        ReportFile.check("--out", out, List.of(source));
        ReportFile.write(out, Report.read(source), spec.commandLine().getErr());
        return Main.SUCCESS;
    }
}
