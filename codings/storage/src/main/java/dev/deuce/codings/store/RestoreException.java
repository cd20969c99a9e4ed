package dev.deuce.codings.store;

import java.io.IOException;

/** The symbols do not restore a file. The message says which blocks are missing or what does not match. */
public final class RestoreException extends IOException {
    private static final long serialVersionUID = 1L;

    private final transient Decoded found;

    RestoreException(String message, Decoded found) {
        super(message);
        this.found = found;
    }

    /** Returns what was found of the file. */
    public Decoded found() {
        return found;
    }
}
