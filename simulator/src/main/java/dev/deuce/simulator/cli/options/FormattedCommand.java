package dev.deuce.simulator.cli.options;

import dev.deuce.simulator.internal.document.Csv;
import dev.deuce.simulator.internal.document.Json;
import dev.deuce.simulator.results.ResultData;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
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

    /** Prints a result in the chosen form. Only that form is computed. */
    protected final void print(Consumer<PrintWriter> table, Supplier<ResultData> data) throws IOException {
        PrintWriter out = out();
        switch (format) {
            case TABLE -> table.accept(out);
            case JSON -> data.get().writeJson(out);
            case CSV -> data.get().writeCsv(out);
        }
        out.flush();
    }

    /** Prints a result that has no {@link ResultData}. The JSON and each row of the CSV are a record or a map. */
    protected final void print(
            PrintWriter out, Consumer<PrintWriter> table, Object json, List<String> columns, List<?> rows)
            throws IOException {
        switch (format) {
            case TABLE -> table.accept(out);
            case JSON -> Json.print(out, json);
            case CSV -> Csv.write(out, columns, rows);
        }
        out.flush();
    }

    protected final Format format() {
        return format;
    }
}
