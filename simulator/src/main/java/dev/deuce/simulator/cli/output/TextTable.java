package dev.deuce.simulator.cli.output;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Aligned columns of text: the first to the left, the others to the right. */
public final class TextTable {
    /** Stands for a value that does not exist. */
    public static final String NONE = "-";

    private static final double DOUBLE_ERROR = 1e-11;

    private final List<List<String>> rows = new ArrayList<>();

    public TextTable(List<String> header) {
        rows.add(header);
    }

    /** Adds a row, which may be shorter than the header. */
    public void add(List<String> cells) {
        rows.add(cells);
    }

    public void print(PrintWriter out) {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            for (int i = 0; i < row.size(); i++) {
                widths[i] = Math.max(widths[i], row.get(i).length());
            }
        }
        for (List<String> row : rows) {
            StringJoiner line = new StringJoiner("  ");
            for (int i = 0; i < row.size(); i++) {
                line.add(i == 0 ? left(row.get(i), widths[i]) : right(row.get(i), widths[i]));
            }
            out.println(line.toString().stripTrailing());
        }
    }

    /** Returns the length of the longest text, or 0 if there is none. */
    public static int widest(List<String> texts) {
        return texts.stream().mapToInt(String::length).max().orElse(0);
    }

    public static String left(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length()));
    }

    public static String right(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }

    /** Writes a number in the same way in every locale. */
    public static String decimal(double value, int places) {
        return decimal(value, places, RoundingMode.HALF_EVEN);
    }

    /**
     * Rounds in a given direction, so that a bound stays a bound. Bounds carry a margin for the rounding of doubles, which
     * is taken off first: otherwise an exact 2 would print as 2.000001.
     */
    public static String decimal(double value, int places, RoundingMode mode) {
        BigDecimal exact = BigDecimal.valueOf(value);
        BigDecimal nearest = exact.setScale(places, RoundingMode.HALF_EVEN);
        boolean round = Math.abs(nearest.doubleValue() - value) <= DOUBLE_ERROR * Math.max(1, Math.abs(value));
        return (round ? nearest : exact.setScale(places, mode)).toPlainString();
    }
}
