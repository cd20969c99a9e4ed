package dev.deuce.core.game.internal;

/** Says that a search outgrew its stores. */
public final class Overflow extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Takes a message that names the limit. */
    public Overflow(String message) {
        super(message);
    }
}
