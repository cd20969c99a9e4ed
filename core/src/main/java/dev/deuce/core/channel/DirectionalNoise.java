package dev.deuce.core.channel;

import java.util.function.IntUnaryOperator;
import java.util.function.LongSupplier;

/**
 * {@link SymmetricNoise} with a level of its own in each direction.
 *
 * @param fromA the chance that B mishears a move of A's
 * @param fromB the chance that A mishears a move of B's
 */
public record DirectionalNoise(double fromA, double fromB) implements Noise {
    /**
     * Checks the probabilities.
     *
     * @throws IllegalArgumentException if one is not a number from 0 to 1
     */
    public DirectionalNoise {
        fromA = new SymmetricNoise(fromA).probability();
        fromB = new SymmetricNoise(fromB).probability();
    }

    @Override
    public IntUnaryOperator hearing(Side sender, int moves, LongSupplier random) {
        return new SymmetricNoise(sender == Side.A ? fromA : fromB).hearing(sender, moves, random);
    }

    @Override
    public boolean present() {
        return fromA > 0 || fromB > 0;
    }
}
