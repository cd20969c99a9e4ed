package dev.deuce.core.coding;

import dev.deuce.core.channel.Side;

/**
 * The lengths of the two messages, which both sides know beforehand. They may differ and may be 0.
 *
 * @param a the bits that A sends
 * @param b the bits that B sends
 */
public record Lengths(int a, int b) {
    /**
     * Checks the lengths.
     *
     * @throws IllegalArgumentException if one is negative or above {@link Bits#MAX_LENGTH}
     */
    public Lengths {
        Bits.checkLength(a);
        Bits.checkLength(b);
    }

    /** Returns the lengths of two messages. */
    public static Lengths of(Bits a, Bits b) {
        return new Lengths(a.length(), b.length());
    }

    /** Returns the bits that a side sends. */
    public int sentBy(Side side) {
        return side == Side.A ? a : b;
    }

    /** Returns the bits of both messages together. */
    public long total() {
        return (long) a + b;
    }

    /** Returns {@code a:b}. */
    @Override
    public String toString() {
        return a + ":" + b;
    }
}
