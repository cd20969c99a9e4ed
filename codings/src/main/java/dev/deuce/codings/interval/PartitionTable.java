package dev.deuce.codings.interval;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An automaton with a partition in each state, in one flat array. It cuts an ample range as {@link Partition} does for
 * weights that sum to {@link Partition#MAX_TOTAL}. It starts in state 0, and is not changed once it is shared.
 */
public final class PartitionTable {
    private static final long FRACTION = -1L << Integer.SIZE;

    final char[] alphabet;
    final int width;

    // A row has an entry for each symbol and one for the end. The high half of an entry is the weight before the
    // symbol, and the low half the index of the row that it leads to.
    final long[] rows;

    final @Nullable FourWayRows fourWay;

    private final byte[] numbers = new byte[Character.MAX_VALUE + 1];

    /** Makes a table whose rows are still to be set. */
    public PartitionTable(String alphabet, int states) {
        this.alphabet = alphabet.toCharArray();
        width = alphabet.length();
        rows = new long[states * (width + 1)];
        fourWay = FourWayRows.suit(alphabet, states) ? new FourWayRows(alphabet, states) : null;
        Arrays.fill(numbers, (byte) -1);
        for (int symbol = 0; symbol < alphabet.length(); symbol++) {
            numbers[alphabet.charAt(symbol)] = (byte) symbol;
        }
    }

    /** Sets the weights of a state's symbols, and where those with weight lead. */
    public void setRow(int state, int[] weights, int[] next) {
        if (fourWay != null) {
            fourWay.setRow(state, weights, next);
        }
        long before = 0;
        for (int symbol = 0; symbol <= width; symbol++) {
            int weight = symbol < weights.length ? weights[symbol] : 0;
            rows[state * (width + 1) + symbol] =
                    (before << Integer.SIZE) | (weight > 0 ? next[symbol] * (width + 1) : 0);
            before += weight;
        }
    }

    /** Returns the number of a character, or -1 if it is no symbol. */
    int numberOf(char character) {
        return numbers[character];
    }

    /** Returns where the part of an entry's symbol begins in a range. */
    static long edge(long range, long entry) {
        return Partition.roundedDown(range, entry & FRACTION);
    }

    static boolean hasNoWeight(long entry, long following) {
        return (entry & FRACTION) == (following & FRACTION);
    }

    /** Returns the size of the alphabet. */
    public int symbols() {
        return alphabet.length;
    }

    /** Returns where a symbol's part of an ample range begins, in a row. The first state has the row 0. */
    public long edge(int row, int symbol, long range) {
        return edge(range, rows[row + symbol]);
    }

    /** Returns the row that a symbol with weight leads to. */
    public int next(int row, int symbol) {
        return (int) rows[row + symbol];
    }

    /** Returns a symbol's share of the weights of a row. */
    public float share(int row, int symbol) {
        return ((rows[row + symbol + 1] >>> Integer.SIZE) - (rows[row + symbol] >>> Integer.SIZE))
                / (float) Partition.MAX_TOTAL;
    }
}
