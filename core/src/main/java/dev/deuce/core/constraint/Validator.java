package dev.deuce.core.constraint;

import dev.deuce.core.channel.Channel;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Checks sequences against the rules themselves, without building an automaton. It is immutable. */
public final class Validator {
    /**
     * A stretch of a sequence that breaks a rule.
     *
     * @param from the position of its first symbol, counted from 1
     * @param to the position of its last symbol, at which the rule is first broken
     * @param rule the rule, as a constraint file spells it
     * @param found what the stretch holds, such as "a run of 4 times A"
     */
    public record Violation(long from, long to, String rule, String found) {}

    private static final int BUFFER = 1 << 8;

    private final String alphabet;
    private final List<String> rules;
    private final List<Supplier<RuleCheck>> freshChecks;

    private Validator(String alphabet, List<String> rules, List<Supplier<RuleCheck>> freshChecks) {
        this.alphabet = alphabet;
        this.rules = rules;
        this.freshChecks = freshChecks;
    }

    /** Returns the validator of a constraint. */
    public static Validator of(Constraint constraint) {
        return new Validator(
                constraint.alphabet(),
                constraint.rules().stream().map(Rule::toString).toList(),
                constraint.rules().stream().map(RuleCheck::of).toList());
    }

    /**
     * Returns the validator of a channel on which only A moves, for the symbols of {@link Automaton#of(Channel)}. It
     * reports only a sequence's first forbidden move.
     *
     * @throws IllegalArgumentException if B has more than one move
     */
    public static Validator of(Channel channel) {
        String moves = Alphabets.ofMoves(channel);
        return new Validator(moves, List.of(channel.name()), List.of(() -> new RuleCheck.TableCheck(channel, moves)));
    }

    /** Returns the symbols. */
    public String alphabet() {
        return alphabet;
    }

    /**
     * Checks one sequence, in memory that does not depend on its length. Positions in a row that break one rule are
     * reported once, and the check ends at a character that is not in the alphabet. A sequence that is shorter than a
     * window breaks it if no window that begins so can hold.
     *
     * @param sequence is left open
     * @param violations is told of each violation, in the order of their last symbols
     * @return the number of symbols that were checked
     * @throws IOException if the reader fails
     */
    public long check(Reader sequence, Consumer<Violation> violations) throws IOException {
        RuleCheck[] checks = freshChecks.stream().map(Supplier::get).toArray(RuleCheck[]::new);
        boolean[] broken = new boolean[checks.length];
        char[] buffer = new char[BUFFER];
        long position = 0;
        for (int count; (count = sequence.read(buffer)) >= 0; ) {
            for (int i = 0; i < count; i++) {
                position++;
                if (alphabet.indexOf(buffer[i]) < 0) {
                    String rule = "{alphabet: [" + String.join(", ", alphabet.split("")) + "]}";
                    violations.accept(new Violation(position, position, rule, Alphabets.describe(buffer[i])));
                    return position;
                }
                for (int rule = 0; rule < checks.length; rule++) {
                    RuleCheck.Fault fault = checks[rule].next(buffer[i]);
                    if (fault != null && !broken[rule]) {
                        long from = position - fault.length() + 1;
                        violations.accept(new Violation(from, position, rules.get(rule), fault.found()));
                    }
                    broken[rule] = fault != null;
                }
            }
        }
        for (int rule = 0; rule < checks.length; rule++) {
            RuleCheck.Fault fault = checks[rule].end();
            if (fault != null) {
                violations.accept(
                        new Violation(position - fault.length() + 1, position, rules.get(rule), fault.found()));
            }
        }
        return position;
    }
}
