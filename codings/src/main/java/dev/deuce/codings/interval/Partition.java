package dev.deuce.codings.interval;

import java.util.Arrays;

/**
 * Cuts a range into one part for each symbol, in proportion to integer weights. It is immutable.
 *
 * <p>The parts lie in the order of the symbols and fill the range. A symbol without weight gets nothing. If two symbols
 * have weight, no part is the whole of a range of two or more, so every step makes progress.
 */
public final class Partition {
    /** The largest sum of weights. */
    public static final int MAX_TOTAL = 1 << 30;

    private final long[] fractions;
    private final int heaviest;
    private final int runnerUp;

    /**
     * Takes one weight for each symbol.
     *
     * @throws IllegalArgumentException if a weight is negative, or the sum is 0 or above {@link #MAX_TOTAL}
     */
    public Partition(int... weights) {
        long total = 0;
        for (int weight : weights) {
            if (weight < 0) {
                throw new IllegalArgumentException("a weight is negative: " + Arrays.toString(weights));
            }
            total += weight;
        }
        if (total == 0 || total > MAX_TOTAL) {
            throw new IllegalArgumentException("weights must sum to between 1 and " + MAX_TOTAL + ", not " + total);
        }
        fractions = new long[weights.length + 1];
        long before = 0;
        for (int symbol = 0; symbol < weights.length; symbol++) {
            before += weights[symbol];
            // Long division in two steps of 31 bits.
            long high = (before << 31) / total;
            long rest = (before << 31) % total;
            fractions[symbol + 1] = (high << 31) + (rest << 31) / total;
        }
        heaviest = heaviestBut(weights, -1);
        runnerUp = heaviestBut(weights, heaviest);
    }

    /** Returns the number of symbols, those without weight included. */
    public int symbols() {
        return fractions.length - 1;
    }

    /** Returns the least range whose parts are the {@linkplain #fractionBefore fractions} of it, rounded down. */
    public long leastRoundedDownRange() {
        return runnerUp < 0 ? 1 : Interval.AMPLE;
    }

    /** Returns the fraction of a range that lies before the part of a symbol, in units of 2^-62. */
    public long fractionBefore(int symbol) {
        return fractions[Math.min(symbol, symbols())];
    }

    /** Returns the size of a symbol's part of a range below 2^61; 0 if there is no such symbol. */
    public long part(long range, int symbol) {
        return symbol < 0 || symbol >= symbols() ? 0 : edge(range, symbol + 1) - edge(range, symbol);
    }

    /** Where the part of a symbol begins in a range; the part ends where that of the next symbol begins. */
    long edge(long range, int symbol) {
        if (range >= Interval.AMPLE) {
            return roundedDown(range, fractions[symbol]);
        }
        boolean heaviestTakesAll = runnerUp >= 0
                && range > 1
                && nearest(range, fractions[heaviest + 1]) - nearest(range, fractions[heaviest]) == range;
        if (heaviestTakesAll) {
            return (symbol > heaviest ? range - 1 : 0) + (symbol > runnerUp ? 1 : 0);
        }
        return nearest(range, fractions[symbol]);
    }

    static long roundedDown(long range, long fraction) {
        return Math.multiplyHigh(range << 2, fraction);
    }

    private static long nearest(long range, long fraction) {
        return (roundedDown(2 * range, fraction) + 1) >> 1;
    }

    private static int heaviestBut(int[] weights, int excluded) {
        int best = -1;
        for (int symbol = 0; symbol < weights.length; symbol++) {
            if (symbol != excluded && weights[symbol] > (best < 0 ? 0 : weights[best])) {
                best = symbol;
            }
        }
        return best;
    }
}
