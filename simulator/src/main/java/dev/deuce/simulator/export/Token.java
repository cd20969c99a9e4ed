package dev.deuce.simulator.export;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A word, a literal or one punctuation mark of the library's own source, which has no text blocks.
 *
 * @param spaced whether white space came before it
 * @param startsLine whether a line break came before it
 */
record Token(String text, boolean spaced, boolean startsLine) {
    private static final Pattern NEXT = Pattern.compile("(?<gap>(?:\\s++|//.*+|/\\*(?s:.*?)\\*/)*+)"
            + "(?<text>\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'|\\w++|\\S|\\z)");

    /** Splits a source into tokens, without its comments. */
    static List<Token> of(String source) {
        List<Token> tokens = new ArrayList<>();
        Matcher next = NEXT.matcher(source);
        while (next.find() && !next.group("text").isEmpty()) {
            String gap = next.group("gap");
            tokens.add(new Token(next.group("text"), !gap.isEmpty(), gap.contains("\n")));
        }
        return tokens;
    }

    boolean is(String other) {
        return text.equals(other);
    }

    boolean isWord() {
        return Character.isJavaIdentifierPart(text.charAt(0));
    }

    /** Returns 1 for an opening bracket, -1 for a closing one, and otherwise 0. */
    int nesting() {
        return switch (text) {
            case "(", "{", "[" -> 1;
            case ")", "}", "]" -> -1;
            default -> 0;
        };
    }
}
