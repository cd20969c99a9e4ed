package dev.deuce.simulator.internal.document;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;

/** Writes CSV in which a spreadsheet takes no text for a formula. */
public final class Csv {
    private static final CSVFormat FORMAT =
            CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();
    private static final CSVFormat QUOTED =
            FORMAT.builder().setQuoteMode(QuoteMode.ALL).get();
    private static final String FORMULA_STARTS = "=+-@\t\r\n";

    /**
     * A spreadsheet that does not split at commas sees no quotes around a later column, so for it the text between two
     * separators is a cell of its own.
     */
    private static final Pattern INNER_FORMULA = Pattern.compile("(?<=[;\t\r\n])(?=[-=+@][^;\t\r\n]*+[;\t\r\n])");

    private final Appendable out;

    /** Writes the header. */
    public Csv(Appendable out, List<String> header) throws IOException {
        this.out = out;
        add(header);
    }

    /** Writes a header and a row for each record or map. The columns are named as its keys in JSON. */
    public static void write(Appendable out, List<String> columns, List<?> rows) throws IOException {
        Csv csv = new Csv(out, columns);
        for (Object row : rows) {
            csv.add(columns.stream().map(Json.fields(row)::get).toList());
        }
    }

    /** Writes a row. Null is an empty cell. */
    public void add(List<? extends @Nullable Object> cells) throws IOException {
        boolean first = true;
        for (Object cell : cells) {
            // Many spreadsheets also split at semicolons and tabs.
            if (cell instanceof String text && text.chars().anyMatch(c -> ";\t\r\n".indexOf(c) >= 0)) {
                QUOTED.print(INNER_FORMULA.matcher(defused(text)).replaceAll("'"), out, first);
            } else {
                FORMAT.print(cell instanceof String text ? defused(text) : cell, out, first);
            }
            first = false;
        }
        FORMAT.println(out);
    }

    private static String defused(String text) {
        return !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
    }
}
