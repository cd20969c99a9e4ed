package dev.deuce.codings.store.recovery;

import java.util.Arrays;

/** The symbols that stand before and after the block in a read whose flanks are cut: the spacers, if there are any. */
public record Margins(int before, int after) {
    public static final Margins NONE = new Margins(0, 0);

    String cut(String read) {
        return read.length() < before + after ? "" : read.substring(before, read.length() - after);
    }

    byte[] cut(byte[] read) {
        return before + after == 0
                ? read
                : Arrays.copyOfRange(
                        read,
                        Math.min(before, read.length),
                        Math.max(Math.min(before, read.length), read.length - after));
    }
}
