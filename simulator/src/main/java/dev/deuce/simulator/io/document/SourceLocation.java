package dev.deuce.simulator.io.document;

import java.io.IOException;

/**
 * A position in a text file.
 *
 * @param file the path as the user gave it
 * @param line the line, from 1
 * @param column the column, from 1
 */
public record SourceLocation(String file, int line, int column) {
    /** Returns the place of the character at an offset, in text whose lines end in LF. */
    public static SourceLocation of(String file, String text, int offset) {
        String before = text.substring(0, offset);
        int line = (int) before.chars().filter(c -> c == '\n').count() + 1;
        return new SourceLocation(file, line, before.codePointCount(before.lastIndexOf('\n') + 1, before.length()) + 1);
    }

    /** Returns, for the caller to throw, an exception whose message is this place and the cause. */
    public IOException error(String cause) {
        return new IOException(this + ": " + cause);
    }

    /** Returns {@code file:line:column}, which editors and terminals can follow. */
    @Override
    public String toString() {
        return file + ":" + line + ":" + column;
    }
}
