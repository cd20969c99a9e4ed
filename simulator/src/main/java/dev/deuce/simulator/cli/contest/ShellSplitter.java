package dev.deuce.simulator.cli.contest;

import java.util.ArrayList;
import java.util.List;

/** Splits a command into words with the quoting of a POSIX shell, and expands nothing. */
final class ShellSplitter {
    private static final String OPERATORS = "|&;<>";
    private static final String ESCAPED_IN_QUOTES = "\"\\$`";

    private ShellSplitter() {}

    static List<String> split(String command) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean begun = false;
        char quote = 0;
        for (int i = 0; i < command.length(); i++) {
            char c = command.charAt(i);
            if (quote == 0 && Character.isWhitespace(c)) {
                if (begun) {
                    words.add(word.toString());
                }
                word.setLength(0);
                begun = false;
                continue;
            }
            begun = true;
            if (quote == 0 ? (c == '\'' || c == '"') : c == quote) {
                quote = quote == 0 ? c : 0;
            } else if (c == '\\' && i + 1 < command.length() && escapes(quote, command.charAt(i + 1))) {
                word.append(command.charAt(++i));
            } else if (quote == 0 && OPERATORS.indexOf(c) >= 0) {
                throw new IllegalArgumentException(
                        "--other is not run by a shell; quote the " + c + ", or write --other \"sh -c '...'\"");
            } else {
                word.append(c);
            }
        }
        if (quote != 0) {
            throw new IllegalArgumentException("--other has a " + quote + " that is never closed");
        }
        if (begun) {
            words.add(word.toString());
        }
        return words;
    }

    private static boolean escapes(char quote, char next) {
        return quote == 0 || (quote == '"' && ESCAPED_IN_QUOTES.indexOf(next) >= 0);
    }
}
