package dev.deuce.simulator.sweep;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The part of a grid that one of several processes runs: every {@code count}th cell, from the cell {@code index}.
 *
 * @param index from 0 to {@code count - 1}
 * @param count the number of shards, which may exceed that of the cells
 */
public record Shard(int index, int count) {
    private static final Pattern FORM = Pattern.compile("\\s*(\\d{1,9})\\s*/\\s*(\\d{1,9})\\s*");

    /**
     * Checks the numbers.
     *
     * @throws IllegalArgumentException if the index is not from 0 to {@code count - 1}
     */
    public Shard {
        if (index < 0 || index >= count) {
            throw new IllegalArgumentException("there is no shard " + index + "/" + count + ": "
                    + (count < 1
                            ? "their number must be at least 1"
                            : "they are counted from 0/" + count + " to " + (count - 1) + "/" + count));
        }
    }

    /**
     * Reads a shard such as {@code 0/4}.
     *
     * @throws IllegalArgumentException if the text has another form, or the index is out of range
     */
    public static Shard parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "a shard is written I/N, as in 0/4 for the first of four, not '" + text + "'");
        }
        return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    boolean has(int cell) {
        return cell % count == index;
    }

    @Override
    public String toString() {
        return index + "/" + count;
    }
}
