package dev.deuce.core.internal.transcript;

import dev.deuce.core.channel.Side;

/** Numbers the sides, for arrays that have an entry for each. */
public final class Sides {
    private Sides() {}

    public static int index(Side side) {
        return side == Side.A ? 0 : 1;
    }
}
