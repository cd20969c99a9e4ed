package dev.deuce.codings.concatenation;

import dev.deuce.core.coding.Lengths;

/**
 * A part of an exchange in which one blind code is played over and over, until it has carried the next bits of both
 * messages. A stage without bits plays one block, and serves to take play from one part of the channel to another.
 *
 * @param code the inner code
 * @param bits the bits of each message that the stage carries
 */
public record Stage(BlindCode code, Lengths bits) {
    /**
     * Checks that a side with bits has a choice of blocks.
     *
     * @throws IllegalArgumentException if it has none
     */
    public Stage {
        if ((bits.a() > 0 && code.a().digits() == 0)
                || (bits.b() > 0 && code.b().digits() == 0)) {
            throw new IllegalArgumentException("a side with a single block cannot send");
        }
    }
}
