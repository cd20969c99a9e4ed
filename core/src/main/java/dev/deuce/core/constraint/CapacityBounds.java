package dev.deuce.core.constraint;

import static dev.deuce.core.internal.Logarithms.log2;

import dev.deuce.core.automaton.BranchingComponents;
import dev.deuce.core.automaton.PerronVector;
import dev.deuce.core.automaton.Transitions;
import dev.deuce.core.channel.Capacity;

/**
 * Encloses log2 of an automaton's spectral radius, which is its capacity (Shannon, 1948). The radius is the greatest of
 * any strongly connected component, and there it lies between the Collatz-Wielandt ratios of any positive vector.
 */
final class CapacityBounds {
    private static final double TOLERANCE = 1e-8;

    /** Covers what the iteration rounds down: 66 roundings of 2^-39 each, on a sum of at most 65 times the entry. */
    private static final double ROUNDING = 1e-8;

    /** The table entries that are read before an automaton that mixes slowly is left uncertified. */
    private static final long WORK = 1L << 32;

    private static final long MOST_STEPS = 1 << 20;

    private CapacityBounds() {}

    static Capacity of(Transitions automaton) {
        long steps = Math.min(MOST_STEPS, WORK / Math.max(1, (long) automaton.states() * automaton.symbols()));
        double low = 1;
        double high = 1;
        for (Transitions component : new BranchingComponents(automaton).list()) {
            PerronVector vector = new PerronVector(component, TOLERANCE, steps);
            low = Math.max(low, vector.leastGrowth());
            high = Math.max(high, vector.greatestGrowth() + ROUNDING);
        }
        return new Capacity(log2(low), log2(high));
    }
}
