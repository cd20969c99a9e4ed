package dev.deuce.simulator.results;

import dev.deuce.simulator.internal.document.Csv;
import dev.deuce.simulator.internal.document.Json;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** A result whose JSON is a record or a map, as is each row of its CSV. */
record JsonAndCsv(Object json, List<String> columns, List<?> rows) implements ResultData {
    @Override
    public void writeJson(Writer out) throws IOException {
        Json.print(out, json);
    }

    @Override
    public void writeCsv(Writer out) throws IOException {
        Csv.write(out, columns, rows);
    }
}
