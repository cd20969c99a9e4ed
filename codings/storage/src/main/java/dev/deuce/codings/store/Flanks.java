package dev.deuce.codings.store;

import dev.deuce.codings.store.cluster.ReadAlphabet;
import dev.deuce.codings.store.recovery.FlankCutter;
import dev.deuce.codings.store.recovery.Margins;
import dev.deuce.core.constraint.Automaton;
import dev.deuce.core.constraint.Constraint;
import dev.deuce.core.constraint.Rule;
import dev.deuce.core.constraint.Validator;
import dev.deuce.core.constraint.Validator.Violation;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/**
 * Fixed text on both sides of every block, such as primer sites. A spacer at each join keeps the runs and forbidden words;
 * windows and sums hold within the block only. It is immutable.
 */
public final class Flanks {

    private final String alphabet;
    private final String left;
    private final String right;
    private final Spacers spacers;

    private Flanks(String alphabet, String left, String right, Spacers spacers) {
        this.alphabet = alphabet;
        this.left = left;
        this.right = right;
        this.spacers = spacers;
    }

    /**
     * Returns the flanks as they stand on the strand. Either may be empty, and they may break the rules themselves. Case is
     * forgiven, and in DNA and RNA so are U for T and T for U.
     *
     * @throws IllegalArgumentException if a symbol is not in the alphabet, or no spacer of up to 16 symbols suffices
     */
    public static Flanks of(Constraint constraint, String left, String right) {
        String first = spelled(left, constraint.alphabet(), "left");
        String last = spelled(right, constraint.alphabet(), "right");
        List<Rule> kept = constraint.rules().stream()
                .filter(rule -> !(rule instanceof Rule.Window || rule instanceof Rule.RunningSum))
                .toList();
        Automaton blocks = Automaton.of(new Constraint(constraint.name(), constraint.alphabet(), kept));
        if (blocks.states() == 0) {
            throw new IllegalArgumentException(constraint.name() + ": " + blocks.whyNoStates());
        }
        JoinRules rules = new JoinRules(constraint, blocks.alphabet());
        return new Flanks(constraint.alphabet(), first, last, Spacers.of(rules, blocks, first, last));
    }

    /**
     * Returns the left flank, a spacer, the block, a spacer and the right flank.
     *
     * @throws IllegalArgumentException if no spacers fit, which means that the constraint does not allow the block
     */
    public String around(String block) {
        return left + spacers.around(block) + right;
    }

    /** Returns how many symbols {@link #around} adds, which is the same for every block. */
    public int length() {
        return left.length() + spacers.leftLength() + spacers.rightLength() + right.length();
    }

    FlankCutter cutter(ReadAlphabet symbols) {
        return new FlankCutter(symbols, left, right, new Margins(spacers.leftLength(), spacers.rightLength()));
    }

    /**
     * Checks a strand: its flanks, its block, and the runs and words at the joins. What lies wholly inside a flank is no
     * violation. Without its flanks the block has no known place, so nothing else is then reported.
     *
     * @param blockRules the validator of the constraint
     * @param violations is told of each violation, with positions in the whole strand, in the order of their last symbols
     * @return the length of the strand
     */
    public long check(Validator blockRules, String strand, Consumer<Validator.Violation> violations) {
        List<Violation> found = missingFlanks(strand);
        if (found.isEmpty()) {
            int before = left.length() + spacers.leftLength();
            int end = strand.length() - right.length() - spacers.rightLength();
            try {
                blockRules.check(
                        new StringReader(strand.substring(before, end)),
                        in -> found.add(new Violation(before + in.from(), before + in.to(), in.rule(), in.found())));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            checkJoins(strand, before, end, found);
        }
        found.sort(Comparator.comparingLong(Violation::to));
        found.forEach(violations);
        return strand.length();
    }

    private List<Violation> missingFlanks(String strand) {
        List<Violation> found = new ArrayList<>();
        int size = strand.length();
        String rule = "{flanks: [" + left + ", " + right + "]}";
        if (size < length()) {
            found.add(new Violation(
                    1,
                    Math.max(1, size),
                    rule,
                    "only " + size + " symbols, where flanks and spacers take " + length()));
            return found;
        }
        if (!strand.startsWith(left)) {
            found.add(new Violation(
                    1, left.length(), rule, strand.substring(0, left.length()) + " in place of the left flank"));
        }
        if (!strand.endsWith(right)) {
            int from = size - right.length();
            found.add(new Violation(from + 1L, size, rule, strand.substring(from) + " in place of the right flank"));
        }
        return found;
    }

    /** The block has the positions after {@code before}, up to {@code end}. */
    private void checkJoins(String strand, int before, int end, List<Violation> found) {
        Rule broken = null;
        for (int to = 1, state = 0; to <= strand.length(); to++) {
            char symbol = strand.charAt(to - 1);
            if (alphabet.indexOf(symbol) < 0) {
                if (to <= before || to > end) {
                    String rule = "{alphabet: [" + String.join(", ", alphabet.split("")) + "]}";
                    found.add(new Violation(to, to, rule, "'" + symbol + "'"));
                }
                return;
            }
            JoinRules.Fault fault = spacers.rules().fault(state, symbol);
            state = spacers.rules().next(state, symbol);
            int from = fault == null ? to : Math.max(1, to - fault.length() + 1);
            boolean inOnePart =
                    to <= left.length() || from > strand.length() - right.length() || (from > before && to <= end);
            if (fault == null || inOnePart) {
                broken = null;
            } else if (!fault.rule().equals(broken)) {
                broken = fault.rule();
                found.add(new Violation(from, to, broken.toString(), fault.found()));
            }
        }
    }

    private static String spelled(String flank, String alphabet, String side) {
        boolean bases = alphabet.matches("(?i)[ACGT]{4}|[ACGU]{4}");
        StringBuilder symbols = new StringBuilder();
        for (int written : flank.codePoints().toArray()) {
            int upper = Character.toUpperCase(written);
            String meant = Character.toString(written)
                    + Character.toString(upper)
                    + Character.toString(Character.toLowerCase(written))
                    + (bases && (upper == 'T' || upper == 'U') ? "TUtu" : "");
            symbols.appendCodePoint(meant.codePoints()
                    .filter(symbol -> alphabet.indexOf(symbol) >= 0)
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException("the " + side + " flank has '"
                            + Character.toString(written) + "', which is not in the alphabet " + alphabet)));
        }
        return symbols.toString();
    }
}
