package dev.deuce.codings.store.cluster;

import java.util.Arrays;

/**
 * The fewest changed, dropped and inserted symbols that turn a pattern into a text, by the bit vectors of Myers (1999). A word
 * holds the differences between 64 neighbouring cells of one column of the usual table. It is immutable.
 */
public final class EditDistance {
    private final int length;
    // For each 64 symbols of the pattern, where each symbol stands.
    private final long[][] places;

    /** The pattern's best match, which ends before a place of the text. */
    public record Match(int distance, int end) {}

    /** An unknown symbol, whose number is the size of the alphabet, matches nothing. */
    public EditDistance(byte[] pattern, int alphabetSize) {
        length = pattern.length;
        places = new long[(length + Long.SIZE - 1) / Long.SIZE][alphabetSize + 1];
        for (int i = 0; i < length; i++) {
            places[i / Long.SIZE][pattern[i]] |= pattern[i] == alphabetSize ? 0 : 1L << i;
        }
    }

    /** Returns the distance to the whole text. */
    public int to(byte[] text) {
        int distance = length;
        for (byte step : lastRow(text, text.length, 1)) {
            distance += step;
        }
        return distance;
    }

    /** Returns the best match with a beginning of the text, and of equally good ones the longest. */
    public Match atStartOf(byte[] text) {
        return best(lastRow(text, Math.min(text.length, 2 * length), 1));
    }

    /** Returns the best match with any stretch of the text, and of equally good ones the last. */
    public Match within(byte[] text) {
        return best(lastRow(text, text.length, 0));
    }

    private Match best(byte[] steps) {
        int least = length;
        int end = 0;
        for (int column = 0, distance = length; column < steps.length; column++) {
            distance += steps[column];
            if (distance <= least) {
                least = distance;
                end = column + 1;
            }
        }
        return new Match(least, end);
    }

    /** Returns the differences along the table's last row, given the one difference along its first. */
    private byte[] lastRow(byte[] text, int columns, int firstStep) {
        byte[] steps = new byte[columns];
        Arrays.fill(steps, (byte) firstStep);
        for (int word = 0; word < places.length; word++) {
            long[] equal = places[word];
            int last = Math.min(Long.SIZE, length - word * Long.SIZE) - 1;
            long rises = -1;
            long falls = 0;
            for (int column = 0; column < columns; column++) {
                long above = steps[column];
                long fallAbove = above >>> 63;
                long riseAbove = -above >>> 63;
                long same = equal[text[column]] | fallAbove;
                long diagonal = (((same & rises) + rises) ^ rises) | same | falls;
                long risesAcross = falls | ~(diagonal | rises);
                long fallsAcross = rises & diagonal;
                steps[column] = (byte) (((risesAcross >>> last) & 1) - ((fallsAcross >>> last) & 1));
                risesAcross = (risesAcross << 1) | riseAbove;
                rises = (fallsAcross << 1) | fallAbove | ~(diagonal | risesAcross);
                falls = risesAcross & diagonal;
            }
        }
        return steps;
    }
}
