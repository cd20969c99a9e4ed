package dev.deuce.simulator.cli.compare;

import dev.deuce.simulator.io.files.Device;
import dev.deuce.simulator.io.files.OutputFile;
import dev.deuce.simulator.io.files.OutputFormat;
import dev.deuce.simulator.report.Report;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The file into which {@code report} and {@code compare} write a report. */
final class ReportFile {
    private ReportFile() {}

    /** Checks, before any long work, that the file can be written and is neither an input nor data inside one. */
    static void check(String option, Path path, List<Path> inputs) throws IOException {
        OutputFile.check(option, path, inputs);
        OutputFormat.HTML.checkName(path);
        for (Path input : inputs) {
            if (Files.isDirectory(input) && mayBeDataIn(input, path)) {
                throw new IllegalArgumentException(option + " " + path + " lies in " + input
                        + ", which this run reads; there its name must end in .html");
            }
        }
        // The files behind saved results, such as a sweep's channels, are not among the inputs.
        if (!Device.isAt(path) && Files.exists(path) && Files.size(path) > 0 && !isPage(path.toRealPath())) {
            throw new IllegalArgumentException(option + " would overwrite " + path + ", which is not a .html file");
        }
    }

    private static boolean mayBeDataIn(Path folder, Path file) throws IOException {
        Path real = OutputFile.destination(file);
        return real.startsWith(folder.toRealPath()) && !isPage(real);
    }

    private static boolean isPage(Path file) {
        return file.toString().matches("(?is).*\\.html?");
    }

    static void write(Path path, Report report, PrintWriter err) throws IOException {
        report.save(path);
        err.println("Wrote " + path);
        err.flush();
    }
}
