package dev.deuce.core.internal.transcript;

import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.DeclinedException;

/** The reason that both the bounds and the coding give for bits that no move can carry. */
public final class UnheardSide {
    private UnheardSide() {}

    public static DeclinedException declined(Side side) {
        return new DeclinedException("side " + side + " has bits to send, but cannot be heard: whatever " + side.peer()
                + " plays, all moves of " + side + " sound alike");
    }
}
