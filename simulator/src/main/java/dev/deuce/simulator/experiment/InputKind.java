package dev.deuce.simulator.experiment;

import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import java.util.Locale;
import java.util.function.LongSupplier;

/** The kinds of message pairs on which trials run. */
public enum InputKind {
    /** Uniform and independent messages: the only kind for which the bound on the mean holds. */
    RANDOM,
    /** Only zeros. */
    ZEROS,
    /** Only ones. */
    ONES,
    /** {@code 0101...} on both sides. */
    ALTERNATING,
    /** Two prefixes of one random string. */
    EQUAL,
    /** As {@link #EQUAL}, with B's bits flipped. */
    COMPLEMENT;

    /** Returns the name used in options and output. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Makes a side's message from its own random words or from those that both sides get. */
    Bits message(Side side, int length, LongSupplier own, LongSupplier common) {
        return switch (this) {
            case RANDOM -> Bits.generate(length, own);
            case ZEROS -> Bits.zeros(length);
            case ONES -> Bits.generate(length, () -> -1L);
            case ALTERNATING -> Bits.generate(length, () -> 0x5555_5555_5555_5555L);
            case EQUAL -> Bits.generate(length, common);
            case COMPLEMENT -> Bits.generate(length, side == Side.A ? common : () -> ~common.getAsLong());
        };
    }
}
