package dev.deuce.simulator.cli.options;

import dev.deuce.simulator.io.document.Csv;
import dev.deuce.simulator.io.document.Json;
import java.io.IOException;
import java.io.PrintWriter;
import picocli.CommandLine.Option;

/** A command that takes {@code --format}. */
public abstract class FormattedCommand extends Subcommand {
    public enum Format {
        TABLE,
        JSON,
        CSV
    }

    @Option(
            names = "--format",
            order = 1,
            paramLabel = "table|json|csv",
            description = "The form of the result (default: table).")
    private Format format = Format.TABLE;

    /** Prints a result in the chosen form. */
    protected final void print(PrintWriter out, CommandResult result) throws IOException {
        switch (format) {
            case TABLE -> result.table().accept(out);
            case JSON -> Json.print(out, result.json());
            case CSV -> Csv.write(out, result.columns(), result.rows());
        }
        out.flush();
    }

    protected final Format format() {
        return format;
    }
}
