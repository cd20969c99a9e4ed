package dev.deuce.codings.store.search;

import dev.deuce.codings.store.cluster.EditDistance;
import java.util.Arrays;
import java.util.List;

/**
 * Fills in unknown symbols before the reads that begin later than others of their strand, as a trimmed read does once it is turned
 * round. If those are the majority, a search would otherwise take their first symbols for the strand's.
 */
final class LateStarts {
    private static final int HEAD = 24;
    private static final int MOST_EDITS = 4;
    private static final int MOST_WITNESSES = 12;

    /** A search copes with less by itself. */
    private static final int LEAST_DELAY = 6;

    private LateStarts() {}

    static List<byte[]> filled(List<byte[]> reads, int wholeLength, int alphabetSize) {
        return reads.stream()
                .map(read -> filled(read, reads, wholeLength - read.length, alphabetSize))
                .toList();
    }

    private static byte[] filled(byte[] read, List<byte[]> others, int lacking, int alphabetSize) {
        if (lacking < LEAST_DELAY || read.length < 2 * HEAD) {
            return read;
        }
        EditDistance head = new EditDistance(Arrays.copyOf(read, HEAD), alphabetSize);
        // With few symbols, a close match comes by chance more easily.
        int mostEdits = Math.min(MOST_EDITS, alphabetSize * alphabetSize / 4);
        int delay = others.stream()
                .limit(MOST_WITNESSES)
                .map(other -> head.within(Arrays.copyOf(other, Math.min(other.length, HEAD + lacking + LEAST_DELAY))))
                .filter(match -> match.distance() <= mostEdits)
                .mapToInt(match -> match.end() - HEAD)
                .max()
                .orElse(0);
        if (delay < LEAST_DELAY) {
            return read;
        }
        byte[] filled = new byte[delay + read.length];
        Arrays.fill(filled, (byte) alphabetSize);
        System.arraycopy(read, 0, filled, delay, read.length);
        return filled;
    }
}
