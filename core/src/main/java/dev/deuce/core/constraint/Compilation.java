package dev.deuce.core.constraint;

import dev.deuce.core.automaton.TooManyStatesException;
import dev.deuce.core.automaton.Transitions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Intersects the automata of some rules, smallest first, and minimises after each. If that passes the limit of states,
 * the window with the most states is replaced by a stricter sum, and it starts again. Stored sequences depend on which
 * windows are replaced, and that does not depend on the order of the rules.
 *
 * @param minimal the automaton
 * @param exactRules the rules that it has as they are
 * @param replacements those that it has in a stricter form
 */
record Compilation(Transitions minimal, List<Rule> exactRules, List<StricterSum> replacements) {
    /** A window with no more states than this is not what makes an automaton too large. */
    private static final int SMALL_WINDOW = 4096;

    private record Factor(Rule rule, Transitions automaton) {}

    /** The rule with the largest automaton among those that passed the limit together. */
    private static final class TooLarge extends Exception {
        private static final long serialVersionUID = 1L;

        TooLarge(Rule rule) {
            super(rule.toString());
        }
    }

    static Compilation of(String name, String alphabet, List<Rule> rules) {
        List<Rule> exact = new ArrayList<>(rules);
        List<StricterSum> replacements = new ArrayList<>();
        while (true) {
            Optional<Rule.Window> largest = largestWindow(exact);
            long states = largest.map(WindowAutomaton::statesOfLargerEnd).orElse(0L);
            try {
                if (states <= Automaton.MAX_STATES) {
                    return new Compilation(intersect(alphabet, exact, replacements), exact, replacements);
                }
            } catch (TooLarge e) {
                if (states <= SMALL_WINDOW) {
                    throw new IllegalArgumentException(
                            String.format(
                                    Locale.ROOT,
                                    "%s: the rules need more than the limit of %,d states; relax or drop %s",
                                    name,
                                    mostStates(alphabet),
                                    e.getMessage()),
                            e);
                }
            }
            exact.remove(largest.orElseThrow());
            replacements.add(StricterSum.implying(largest.orElseThrow(), alphabet));
        }
    }

    private static Optional<Rule.Window> largestWindow(List<Rule> rules) {
        return rules.stream()
                .filter(Rule.Window.class::isInstance)
                .map(Rule.Window.class::cast)
                .max(Comparator.comparingLong(WindowAutomaton::statesOfLargerEnd)
                        .thenComparingInt(Rule.Window::length)
                        .thenComparingInt(Rule.Window::atLeast)
                        .thenComparingInt(Rule.Window::atMost)
                        .thenComparing(window -> Alphabets.sorted(window.counted())));
    }

    private static Transitions intersect(String alphabet, List<Rule> exact, List<StricterSum> replacements)
            throws TooLarge {
        List<Factor> factors = new ArrayList<>();
        for (Rule rule : exact) {
            factors.add(new Factor(rule, minimal(rule, alphabet, () -> new RuleAutomata(alphabet).of(rule))));
        }
        for (StricterSum sum : replacements) {
            factors.add(new Factor(sum.window(), minimal(sum.window(), alphabet, sum::automaton)));
        }
        factors.sort(Comparator.comparing(Factor::automaton, Transitions.SMALLEST_FIRST));
        Transitions product = new Transitions(alphabet.length(), new int[alphabet.length()]);
        for (Factor factor : factors) {
            Transitions earlier = product;
            product = minimal(factor.rule, alphabet, () -> earlier.intersect(factor.automaton));
        }
        return product;
    }

    private static Transitions minimal(Rule blamed, String alphabet, Supplier<Transitions> automaton) throws TooLarge {
        try {
            Transitions minimal = automaton.get().minimal();
            if (minimal.states() <= mostStates(alphabet)) {
                return minimal;
            }
        } catch (TooManyStatesException e) {
            // It is the same limit, met sooner.
        }
        throw new TooLarge(blamed);
    }

    private static int mostStates(String alphabet) {
        return Math.min(Automaton.MAX_STATES, Automaton.MAX_ENTRIES / alphabet.length());
    }
}
