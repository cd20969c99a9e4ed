package dev.deuce.simulator.contest;

import java.io.EOFException;
import java.io.IOException;
import java.io.Reader;

/**
 * Reads words and lines as people and programs really write them. It waits for nothing past the character that ends a
 * token, so it is safe on an interactive stream, and it gives up on a token or a gap that never ends.
 */
final class Tokens {
    private static final int LONGEST_GAP = 1_000_000;
    private static final int MOST_SHOWN = 20;
    private static final int BYTE_ORDER_MARK = 0xFEFF;
    private static final int END = -1;

    private final Reader in;
    private final char[] buffer = new char[8192];
    private int next;
    private int filled;

    Tokens(Reader in) {
        this.in = in;
    }

    /** Returns the next word. {@code what} names it in errors. */
    String word(String what, int longest) throws IOException {
        return token(what, longest, false);
    }

    /** Returns the rest of the next line that is not blank, in the form that {@link #tidy} gives. */
    String line(String what, int longest) throws IOException {
        return token(what, longest, true);
    }

    /** Returns a text without spaces at its ends and with one space between its words. */
    static String tidy(String text) {
        StringBuilder spaced = new StringBuilder();
        text.chars().forEach(c -> spaced.append(isSpace(c) ? ' ' : (char) c));
        return spaced.toString().strip().replaceAll(" +", " ");
    }

    /** Returns the start of a text in quotes, with nothing in it that a terminal would act on. */
    static String quote(CharSequence text) {
        String start = text.length() > MOST_SHOWN ? text.subSequence(0, MOST_SHOWN) + "..." : text.toString();
        return "'" + start.replaceAll("\\p{Cc}", "?") + "'";
    }

    private String token(String what, int longest, boolean wholeLine) throws IOException {
        StringBuilder token = new StringBuilder();
        int gap = 0;
        for (int c = read(); c != END; c = read()) {
            if (!isSpace(c)) {
                if (gap > 0 && !token.isEmpty()) {
                    token.append(' ');
                }
                gap = 0;
                if (token.append((char) c).length() > longest) {
                    throw new IOException(what + " has more than " + longest + " characters: " + quote(token));
                }
            } else if (!token.isEmpty() && (!wholeLine || c == '\n' || c == '\r')) {
                break;
            } else if (++gap > LONGEST_GAP) {
                throw new IOException("found over " + LONGEST_GAP + " blank characters instead of " + what);
            }
        }
        if (token.isEmpty()) {
            throw new EOFException("the input ended before " + what);
        }
        return token.toString();
    }

    private int read() throws IOException {
        if (next >= filled) {
            next = 0;
            filled = in.read(buffer);
        }
        return filled > 0 ? buffer[next++] : END;
    }

    private static boolean isSpace(int c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == BYTE_ORDER_MARK;
    }
}
