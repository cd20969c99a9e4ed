package dev.deuce.simulator.cli.options;

import java.io.PrintWriter;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * What a command has found, in each of the three forms.
 *
 * @param json a record or a map
 * @param columns and {@code rows} are those of {@link dev.deuce.simulator.io.document.Csv#write}
 */
public record CommandResult(Consumer<PrintWriter> table, Object json, List<String> columns, Stream<?> rows) {
    /** Makes a result whose CSV is one row of its JSON. */
    public CommandResult(Consumer<PrintWriter> table, Object json, List<String> columns) {
        this(table, json, columns, Stream.of(json));
    }
}
