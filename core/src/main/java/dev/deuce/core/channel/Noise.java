package dev.deuce.core.channel;

import java.util.function.IntUnaryOperator;
import java.util.function.LongSupplier;

/**
 * What happens to moves on their way to the peer. The channel's rules apply to the moves that were played, and only the
 * listener is deceived. The built-in ones are {@link NoiseModel}s.
 *
 * <p>Saved results know any other noise only by its {@code toString}, and have no command that repeats it.
 */
@FunctionalInterface
public interface Noise {
    /**
     * Starts one direction of one exchange, and returns the function from the move played to the move heard. That is
     * called once a round and may keep state, such as the rest of a burst. So that a trial can be repeated, it must share
     * no state with another, and draw on no other randomness. Several threads may call this method at once.
     *
     * @param sender the side whose moves travel in this direction
     * @param moves the number of its moves; what is played and heard is from 0 to {@code moves - 1}, and only a model has
     *     {@linkplain NoiseModel#signals signals} beyond
     * @param random uniform, independent 64-bit words, for this direction alone
     */
    IntUnaryOperator hearing(Side sender, int moves, LongSupplier random);

    /** Tells whether a move may be misheard. Where it may not, the bounds and guarantees without noise apply. */
    default boolean present() {
        return true;
    }
}
