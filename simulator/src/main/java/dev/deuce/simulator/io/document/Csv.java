package dev.deuce.simulator.io.document;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

    /**
     * Writes a header and some rows. A row is a list of cells, or a record or a map whose keys in JSON name the columns. A
     * column written as {@code bitsA=bits.0} takes its value from further inside.
     */
    public static void write(Appendable out, List<String> columns, Stream<?> rows) throws IOException {
        Csv csv = new Csv(
                out,
                columns.stream().map(column -> column.replaceFirst("=.*", "")).toList());
        List<String[]> paths = columns.stream()
                .map(column -> column.replaceFirst(".*=", "").split("\\.", -1))
                .toList();
        for (Iterator<?> left = rows.iterator(); left.hasNext(); ) {
            Object row = left.next();
            csv.add(row instanceof List<?> cells ? cells : cells(Json.fields(row), paths));
        }
    }

    private static List<@Nullable Object> cells(Object fields, List<String[]> paths) {
        List<@Nullable Object> cells = new ArrayList<>();
        for (String[] path : paths) {
            Object value = fields;
            for (String step : path) {
                value = value instanceof List<?> items
                        ? items.get(Integer.parseInt(step))
                        : value instanceof Map<?, ?> map ? map.get(step) : null;
            }
            cells.add(
                    value instanceof List<?> texts
                            ? texts.stream().map(String::valueOf).collect(Collectors.joining(". "))
                            : value);
        }
        return cells;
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
