package dev.deuce.simulator.contest;

import static dev.deuce.simulator.io.document.Spelling.quote;

import dev.deuce.core.coding.Bits;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.Reader;

/**
 * Reads words and lines as people and programs really write them. It waits for nothing past the character that ends a
 * token, so it is safe on an interactive stream, and it gives up on a token or a gap that never ends. The argument
 * {@code what} names a token in errors.
 */
final class Tokens {
    static final int LONGEST_WORD = 100;
    private static final int LONGEST_GAP = 1_000_000;

    private final Reader in;
    private int offset;
    private int start;

    Tokens(Reader in) {
        this.in = new BufferedReader(in);
    }

    /** Returns a text without spaces at its ends and with one space between its words. */
    static String tidy(String text) {
        StringBuilder spaced = new StringBuilder();
        text.chars().forEach(c -> spaced.append(isSpace(c) ? ' ' : (char) c));
        return spaced.toString().strip().replaceAll(" +", " ");
    }

    /** Returns the offset of the token that was read last, or of the end if there was none. */
    int start() {
        return start;
    }

    int number(String what, int most) throws IOException {
        String word = next(what, LONGEST_WORD, false);
        int value = word.matches("[0-9]{1,9}") ? Integer.parseInt(word) : 0;
        if (value < 1 || value > most) {
            throw new IOException(what + " is a whole number from 1 to " + most + ", not " + quote(word));
        }
        return value;
    }

    Bits bits(String what, int length) throws IOException {
        String word = next(what, length, false);
        if (word.length() != length) {
            throw new IOException(what + " has length " + word.length() + ", but n is " + length);
        }
        try {
            return Bits.parse(word);
        } catch (IllegalArgumentException e) {
            throw new IOException(what + ": " + e.getMessage(), e);
        }
    }

    /** Returns the next word, or the rest of the next line that is not blank in the form that {@link #tidy} gives. */
    String next(String what, int longest, boolean wholeLine) throws IOException {
        String token = nextOrEmpty(what, longest, wholeLine);
        if (token.isEmpty()) {
            throw new EOFException("the input ended before " + what);
        }
        return token;
    }

    String nextOrEmpty(String what, int longest, boolean wholeLine) throws IOException {
        StringBuilder token = new StringBuilder();
        start = offset;
        for (int gap = 0, c; (c = in.read()) >= 0; ) {
            offset++;
            if (!isSpace(c)) {
                if (gap > 0 && !token.isEmpty()) {
                    token.append(' ');
                }
                gap = 0;
                if (token.append((char) c).length() > longest) {
                    throw new IOException(
                            what + " has more than " + longest + " characters: " + quote(token.toString()));
                }
            } else if (!token.isEmpty() && (!wholeLine || c == '\n' || c == '\r')) {
                break;
            } else if (++gap > LONGEST_GAP) {
                throw new IOException("found over " + LONGEST_GAP + " blank characters instead of " + what);
            } else if (token.isEmpty()) {
                start = offset;
            }
        }
        return token.toString();
    }

    private static boolean isSpace(int c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\u0085' || c == '\uFEFF';
    }
}
