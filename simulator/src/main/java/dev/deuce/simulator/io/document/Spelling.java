package dev.deuce.simulator.io.document;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Messages about names that users mistyped. */
public final class Spelling {
    private static final int MOST_LISTED = 12;
    private static final int LONGEST_SHOWN = 60;

    private Spelling() {}

    /** Says that a name is unknown, and gives the nearest known one or, if none is near, the first few. */
    public static String unknown(String kind, String name, List<String> known) {
        String listed = known.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
        String help = nearest(name, known)
                .map(near -> "did you mean " + quote(near) + "?")
                .orElse("known: " + listed + (known.size() > MOST_LISTED ? ", ..." : ""));
        return "unknown " + kind + " " + quote(name) + "; " + help;
    }

    /** Quotes the start of a text, with the characters that cannot be seen spelt out. */
    public static String quote(String text) {
        String shown = text.codePoints()
                .limit(LONGEST_SHOWN)
                .mapToObj(c -> isInvisible(c) ? String.format(Locale.ROOT, "<U+%04X>", c) : Character.toString(c))
                .collect(Collectors.joining());
        return "'" + shown + (text.codePointCount(0, text.length()) > LONGEST_SHOWN ? "...'" : "'");
    }

    private static boolean isInvisible(int c) {
        return Character.isISOControl(c)
                || Character.getType(c) == Character.FORMAT
                || (c != ' ' && Character.isSpaceChar(c));
    }

    private static Optional<String> nearest(String name, List<String> known) {
        String best = null;
        int fewest = Math.min(3, (name.length() + 2) / 2);
        for (String candidate : known) {
            if (Math.abs(candidate.length() - name.length()) < fewest) {
                int edits = edits(name.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
                if (edits < fewest) {
                    best = candidate;
                    fewest = edits;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** The fewest insertions, deletions, replacements and swaps of neighbours that turn one text into the other. */
    private static int edits(String from, String to) {
        int[][] cost = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replaced = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replaced, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[from.length()][to.length()];
    }
}
