package dev.deuce.codings.internal;

import dev.deuce.core.coding.Bits;
import java.util.function.UnaryOperator;

/**
 * A player that can itself undo a map on what it receives. That spares it a wrapper, which would cost three
 * more calls a round.
 */
@FunctionalInterface
public interface Restoring {
    /** Passes the received message through one more map before it is handed over. */
    void restoreWith(UnaryOperator<Bits> map);
}
