package dev.deuce.codings.internal;

import dev.deuce.core.coding.Bits;
import java.util.function.UnaryOperator;

/**
 * A player that can itself undo the whitening of what it receives. Any other player needs a wrapper for that, which costs
 * three more calls a round.
 */
@FunctionalInterface
public interface UnwhiteningPlayer {
    /** Passes the received message through one more map before it is handed over. */
    void restoreWith(UnaryOperator<Bits> map);
}
