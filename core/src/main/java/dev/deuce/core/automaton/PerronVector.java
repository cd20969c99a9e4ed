package dev.deuce.core.automaton;

import static dev.deuce.core.internal.Logarithms.log2;

import java.util.Arrays;

/**
 * Approaches the Perron vector of an automaton's adjacency matrix {@code A} by power iteration. It multiplies by
 * {@code A + I}, which has the same vector and also converges on periodic graphs. A step takes linear time.
 *
 * <p>An entry is a 40-bit mantissa below an exponent, packed into a {@code long}. That leaves no rounding to the
 * platform, and holds entries that are further apart than two {@code double}s can be. Stored sequences depend on every
 * bit of it: see {@code docs/stored-format.md}.
 */
public final class PerronVector {
    private static final int MANTISSA_BITS = 40;
    private static final long MANTISSA = (1L << MANTISSA_BITS) - 1;
    private static final long ONE = 1L << (MANTISSA_BITS - 1);
    private static final int STEPS_BETWEEN_CHECKS = 16;

    private final Transitions automaton;
    // Indexed by the state plus one, so that a forbidden entry reads a zero without a branch.
    private long[] entries;
    private long[] previous;
    private double leastGrowth;
    private double greatestGrowth;

    /**
     * Iterates from equal entries, until all grow by the same factor to within a tolerance or the steps are used up.
     *
     * @param mostSteps at most 2^20, which the exponents have room for
     */
    public PerronVector(Transitions automaton, double tolerance, long mostSteps) {
        this.automaton = automaton;
        entries = new long[automaton.states() + 1];
        previous = new long[entries.length];
        Arrays.fill(entries, 1, entries.length, ONE);
        long steps = 0;
        do {
            for (int i = 0; i < STEPS_BETWEEN_CHECKS; i++, steps++) {
                multiply();
            }
            measureGrowth();
        } while (greatestGrowth - leastGrowth > tolerance && steps < mostSteps);
    }

    /** Returns the least {@code (A v)(s) / v(s)} of the last step. No spectral radius is below it (Collatz, 1942). */
    public double leastGrowth() {
        return leastGrowth;
    }

    /** Returns the greatest such ratio. No spectral radius is above it. */
    public double greatestGrowth() {
        return greatestGrowth;
    }

    /** Returns one state's entry divided by another's. */
    public double ratio(int state, int other) {
        return quotient(entries[state + 1], entries[other + 1]);
    }

    /** Returns log2 of that ratio, which cannot overflow. */
    public double log2Ratio(int state, int other) {
        long entry = entries[state + 1];
        long divisor = entries[other + 1];
        return (exponent(entry) - exponent(divisor)) + log2(quotient(entry & MANTISSA, divisor & MANTISSA));
    }

    /** Tells whether one state's entry is greater than another's. */
    public boolean exceeds(int state, int other) {
        return entries[state + 1] > entries[other + 1];
    }

    /**
     * Writes for each symbol the entry of the state that it leads to, or 0. All are scaled by one power of two and
     * rounded down, so that the greatest has so many bits.
     */
    public void ofSuccessors(int state, int bits, long[] scaled) {
        long top = 0;
        for (int symbol = 0; symbol < scaled.length; symbol++) {
            scaled[symbol] = entries[automaton.next(state, symbol) + 1];
            top = Math.max(top, scaled[symbol]);
        }
        for (int symbol = 0; symbol < scaled.length; symbol++) {
            scaled[symbol] = aligned(scaled[symbol], exponent(top) + MANTISSA_BITS - bits);
        }
    }

    private void multiply() {
        long[] from = entries;
        long[] to = previous;
        int[] table = automaton.table;
        int symbols = automaton.symbols();
        for (int slot = 1, row = 0; slot < from.length; slot++, row += symbols) {
            int top = exponent(from[slot]);
            for (int entry = row; entry < row + symbols; entry++) {
                top = Math.max(top, exponent(from[table[entry] + 1]));
            }
            long sum = aligned(from[slot], top);
            for (int entry = row; entry < row + symbols; entry++) {
                sum += aligned(from[table[entry] + 1], top);
            }
            int excess = Long.SIZE - MANTISSA_BITS - Long.numberOfLeadingZeros(sum);
            to[slot] = ((long) (top + excess) << MANTISSA_BITS) | (sum >>> excess);
        }
        previous = from;
        entries = to;
    }

    private void measureGrowth() {
        leastGrowth = Double.POSITIVE_INFINITY;
        greatestGrowth = 0;
        for (int slot = 1; slot < entries.length; slot++) {
            double growth = quotient(entries[slot], previous[slot]) - 1;
            leastGrowth = Math.min(leastGrowth, growth);
            greatestGrowth = Math.max(greatestGrowth, growth);
        }
    }

    private static int exponent(long entry) {
        return (int) (entry >>> MANTISSA_BITS);
    }

    /** The mantissa as it would be with a higher exponent, rounded down. */
    private static long aligned(long entry, int exponent) {
        return (entry & MANTISSA) >>> Math.min(exponent - exponent(entry), MANTISSA_BITS);
    }

    private static double quotient(long entry, long divisor) {
        return Math.scalb((double) (entry & MANTISSA) / (divisor & MANTISSA), exponent(entry) - exponent(divisor));
    }
}
