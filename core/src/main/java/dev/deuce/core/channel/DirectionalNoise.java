package dev.deuce.core.channel;

import java.util.function.IntUnaryOperator;
import java.util.function.LongSupplier;

/**
 * {@link SymmetricNoise} with a level of its own in each direction.
 *
 * @param fromA the chance that B mishears a move of A's
 * @param fromB the chance that A mishears a move of B's
 */
public record DirectionalNoise(double fromA, double fromB) implements NoiseModel {
    /**
     * Checks the probabilities.
     *
     * @throws IllegalArgumentException if one is not a number from 0 to 1
     */
    public DirectionalNoise {
        fromA = new SymmetricNoise(fromA).probability();
        fromB = new SymmetricNoise(fromB).probability();
    }

    /** Returns the noise with these levels. Equal ones are a {@link SymmetricNoise}. */
    public static NoiseModel of(double fromA, double fromB) {
        return fromA == fromB ? new SymmetricNoise(fromA) : new DirectionalNoise(fromA, fromB);
    }

    @Override
    public NoisyLink link(Side sender, int moves) {
        return from(sender).link(sender, moves);
    }

    @Override
    public IntUnaryOperator hearing(Side sender, int moves, LongSupplier random) {
        return from(sender).hearing(sender, moves, random);
    }

    @Override
    public boolean present() {
        return fromA > 0 || fromB > 0;
    }

    /** Returns the short form. */
    @Override
    public String toString() {
        return from(Side.A) + ":" + from(Side.B);
    }

    private SymmetricNoise from(Side sender) {
        return new SymmetricNoise(sender == Side.A ? fromA : fromB);
    }
}
