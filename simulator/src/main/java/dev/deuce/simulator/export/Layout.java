package dev.deuce.simulator.export;

import java.util.List;
import java.util.Set;

/** Writes tokens tightly but legibly: a statement a line, indented by tabs, with only the spaces that Java needs. */
final class Layout {
    private static final Set<String> LINE_ENDS = Set.of("{", "}", ";");
    private static final String OPERATORS = "+-*/%&|^<>=!";

    private Layout() {}

    static String of(List<Token> tokens) {
        StringBuilder text = new StringBuilder(tokens.get(0).text());
        int depth = 0;
        for (int i = 1; i < tokens.size(); i++) {
            Token before = tokens.get(i - 1);
            Token token = tokens.get(i);
            depth += (before.is("{") ? 1 : 0) - (token.is("}") ? 1 : 0);
            if (token.startsLine() && (LINE_ENDS.contains(before.text()) || token.is("new") || token.is("{"))) {
                text.append('\n').append("\t".repeat(depth));
            } else if (wouldMerge(before, token)) {
                text.append(' ');
            }
            text.append(token.text());
        }
        return text.append('\n').toString();
    }

    private static boolean wouldMerge(Token before, Token token) {
        return (before.isWord() && token.isWord())
                || (token.spaced() && OPERATORS.contains(before.text()) && OPERATORS.contains(token.text()));
    }
}
