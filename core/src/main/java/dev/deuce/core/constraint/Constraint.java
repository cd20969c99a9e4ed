package dev.deuce.core.constraint;

import java.util.List;
import java.util.stream.Collectors;

/**
 * An alphabet, and rules that must all hold.
 *
 * @param name the name under which it is shown
 * @param alphabet from 1 to 64 different visible characters, other than {@code >} and {@code @}
 * @param rules at most 100
 */
public record Constraint(String name, String alphabet, List<Rule> rules) {
    private static final int MOST_RULES = 100;

    /**
     * Copies the rules.
     *
     * @throws IllegalArgumentException if the alphabet is not as described, or a rule names a symbol that it lacks
     */
    public Constraint {
        Alphabets.check(alphabet);
        rules = List.copyOf(rules);
        if (rules.size() > MOST_RULES) {
            throw new IllegalArgumentException("there are " + rules.size() + " rules, and the limit is " + MOST_RULES
                    + "; one 'forbid' can hold any number of words");
        }
        for (Rule rule : rules) {
            for (int symbol : symbolsOf(rule).codePoints().toArray()) {
                if (alphabet.indexOf(symbol) < 0) {
                    throw new IllegalArgumentException(
                            Alphabets.describe(symbol) + " is not in the alphabet " + alphabet + ", in " + rule);
                }
            }
        }
    }

    /**
     * Returns the constraint on A, C, G and T of a spec such as {@code dna:run=3,window=10,gc=40-60}. It limits the
     * length of a run, the percentage of G and C in every window, or both.
     *
     * @throws IllegalArgumentException if the name is not {@code dna}, or a parameter is unknown or out of range
     */
    public static Constraint named(String spec) {
        return DnaSpec.parse(spec);
    }

    private static String symbolsOf(Rule rule) {
        if (rule instanceof Rule.Forbid forbid) {
            return String.join("", forbid.words());
        }
        if (rule instanceof Rule.RunningSum sum) {
            return sum.values().keySet().stream().map(String::valueOf).collect(Collectors.joining());
        }
        return rule instanceof Rule.Window window ? window.counted() : "";
    }
}
