package dev.deuce.core.channel;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.LongSupplier;

/**
 * A noise whose chances are known, so that a receiver can be built for it. In each direction it is a {@link NoisyLink}: a
 * Markov chain of hidden states, each with a table of what is heard. The two directions are independent.
 */
public sealed interface NoiseModel extends Noise
        permits SymmetricNoise, DirectionalNoise, ErasureNoise, BurstNoise, TableNoise {
    /**
     * Returns the model of a short form: {@code 0.01}, {@code 0.01:0}, {@code erasure:rate=0.1} or {@code
     * burst:rate=0.01,length=20}.
     *
     * @throws IllegalArgumentException if it is none of those, or a number is out of range
     */
    static NoiseModel named(String text) {
        return ShortForms.parse(text);
    }

    /**
     * Returns what happens to the moves of one side. The only move of a side that has no choice always arrives.
     *
     * @throws IllegalArgumentException if the model is for another number of moves
     */
    NoisyLink link(Side sender, int moves);

    /** Returns the names of what can be heard besides the moves. Their numbers follow those of the moves. */
    default List<String> signals() {
        return List.of();
    }

    @Override
    default IntUnaryOperator hearing(Side sender, int moves, LongSupplier random) {
        return link(sender, moves).hearing(random);
    }
}
