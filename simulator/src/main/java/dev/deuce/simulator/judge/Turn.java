package dev.deuce.simulator.judge;

import org.jspecify.annotations.Nullable;

/**
 * What one side does next.
 *
 * @param kind what sort of thing it is
 * @param text the move's letter, or else a description
 * @param fault what is wrong with it, whatever the peer does
 */
record Turn(Kind kind, String text, @Nullable Fault fault) {
    enum Kind {
        MOVE,
        ANSWER,
        EXIT,
        /** Nothing that the protocol knows. It always comes with a fault. */
        BREACH
    }

    /** Tells whether nothing can follow it. */
    boolean last() {
        return kind == Kind.EXIT || kind == Kind.BREACH;
    }

    static Turn breach(Fault fault) {
        return new Turn(Kind.BREACH, fault.got(), fault);
    }
}
