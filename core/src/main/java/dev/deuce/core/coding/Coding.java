package dev.deuce.core.coding;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Noise;
import dev.deuce.core.spec.Spec;

/**
 * A way to turn two messages into moves. Implementations are found by {@link java.util.ServiceLoader}, so they need a
 * public constructor without arguments, and they must be safe to share between threads.
 */
public interface Coding {
    /** Returns the name by which users choose this coding: 1 to 200 characters, with no colon, comma or control character and no space at either end. */
    String name();

    /** Returns one line on how this coding works. */
    default String description() {
        return "";
    }

    /**
     * Returns this coding with the parameters of a spec such as {@code mine:depth=3}. By default there are none.
     *
     * @throws IllegalArgumentException if a parameter is unknown or has a bad value
     */
    default Coding with(Spec spec) {
        spec.allowOnly();
        return this;
    }

    /**
     * Returns this coding as built for the noise that it is about to meet. Comparisons, sweeps, the conformance suite and
     * {@code deuce exchange} call this before {@link #prepare}, if there is noise. By default the noise changes nothing.
     *
     * @throws DeclinedException if this coding does not fit the noise
     */
    default Coding forNoise(Noise noise) {
        return this;
    }

    /**
     * Tells whether this coding's players get by with {@linkplain Channel#heard what they hear} on a channel that
     * {@linkplain Channel#hidesMoves hides moves}. By default they do not, and such a channel is declined for the coding.
     */
    default boolean takesHiddenMoves() {
        return false;
    }

    /**
     * Tells whether this coding's players can {@linkplain Player#observe observe} the {@linkplain dev.deuce.core.channel.NoiseModel#signals signals} of
     * a noise, such as an erasure. By default they cannot, and such a noise is declined for the coding.
     */
    default boolean takesSignals() {
        return false;
    }

    /**
     * Prepares the protocol for a channel and two lengths. The same arguments must give the same moves on every
     * machine.
     *
     * @throws DeclinedException if this coding does not fit the channel or the lengths
     */
    Protocol prepare(Channel channel, Lengths lengths);
}
