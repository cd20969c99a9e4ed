package dev.deuce.codings.store;

import dev.deuce.core.constraint.Constraint;
import dev.deuce.core.constraint.Rule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The runs and forbidden words of a constraint, as a table that starts in state 0. Unlike an automaton, it goes on after
 * a fault, because a primer may break the rules.
 */
final class JoinRules {
    /** The last so many symbols break a rule. A short run includes the symbol on each side, which make it short. */
    record Fault(int length, Rule rule, String found) {}

    /** The current run, and the longest end of the sequence that begins a word. */
    private record State(char last, int run, String begun) {}

    private final String alphabet;
    private final Set<String> words = new HashSet<>();
    private final Set<String> beginnings = new HashSet<>(Set.of(""));
    private final List<@Nullable Fault> faults = new ArrayList<>();
    private final int[] next;
    private int longest = Integer.MAX_VALUE;
    private int shortest = 1;

    JoinRules(Constraint constraint, String alphabet) {
        this.alphabet = alphabet;
        Set<String> written = new HashSet<>();
        for (Rule rule : constraint.rules()) {
            if (rule instanceof Rule.LongestRun run) {
                longest = Math.min(longest, run.length());
            } else if (rule instanceof Rule.ShortestRun run) {
                shortest = Math.max(shortest, run.length());
            } else if (rule instanceof Rule.Forbid forbid) {
                written.addAll(forbid.words());
            }
        }
        for (String word : written) {
            if (!isRedundant(word, written)) {
                words.add(word);
                for (int end = 1; end < word.length(); end++) {
                    beginnings.add(word.substring(0, end));
                }
            }
        }
        next = explore();
    }

    int states() {
        return next.length / alphabet.length();
    }

    int next(int state, char symbol) {
        return next[entry(state, symbol)];
    }

    /** Returns the longest fault that the symbol ends. */
    @Nullable
    Fault fault(int state, char symbol) {
        return faults.get(entry(state, symbol));
    }

    /** Returns the state after some text, or -1 if a fault ends in it or it holds what is no symbol. */
    int after(int start, String text) {
        int state = start;
        for (int i = 0; i < text.length(); i++) {
            int symbol = alphabet.indexOf(text.charAt(i));
            int entry = state * alphabet.length() + symbol;
            if (symbol < 0 || faults.get(entry) != null) {
                return -1;
            }
            state = next[entry];
        }
        return state;
    }

    private int entry(int state, char symbol) {
        return state * alphabet.length() + alphabet.indexOf(symbol);
    }

    /** A word that holds another, or too long a run, forbids nothing more, so it must not change the spacers. */
    private boolean isRedundant(String word, Set<String> written) {
        for (int end = 1, run = 0; end <= word.length(); end++) {
            run = end > 1 && word.charAt(end - 1) == word.charAt(end - 2) ? run + 1 : 1;
            for (int from = 0; from < end; from++) {
                if (run > longest || (end - from < word.length() && written.contains(word.substring(from, end)))) {
                    return true;
                }
            }
        }
        return false;
    }

    private int[] explore() {
        int longestCounted = longest == Integer.MAX_VALUE ? shortest : Math.max(shortest, longest);
        List<State> states = new ArrayList<>(List.of(new State(' ', 0, "")));
        Map<State, Integer> numbers = new HashMap<>();
        List<Integer> entries = new ArrayList<>();
        for (int i = 0; i < states.size(); i++) {
            State state = states.get(i);
            for (int at = 0; at < alphabet.length(); at++) {
                char symbol = alphabet.charAt(at);
                Fault fault = runFault(state, symbol);
                String begun = state.begun + symbol;
                for (; !beginnings.contains(begun); begun = begun.substring(1)) {
                    if (words.contains(begun) && (fault == null || fault.length < begun.length())) {
                        fault = new Fault(begun.length(), new Rule.Forbid(List.of(begun)), "the word " + begun);
                    }
                }
                int run = symbol == state.last ? Math.min(state.run + 1, longestCounted) : 1;
                faults.add(fault);
                entries.add(numbers.computeIfAbsent(new State(symbol, run, begun), found -> {
                    states.add(found);
                    return states.size() - 1;
                }));
            }
        }
        return entries.stream().mapToInt(Integer::intValue).toArray();
    }

    private @Nullable Fault runFault(State state, char symbol) {
        if (symbol == state.last) {
            return state.run < longest
                    ? null
                    : new Fault(
                            longest + 1,
                            new Rule.LongestRun(longest),
                            "a run of " + (longest + 1) + " times " + symbol);
        }
        return state.run == 0 || state.run >= shortest
                ? null
                : new Fault(
                        state.run + 2,
                        new Rule.ShortestRun(shortest),
                        "a run of only " + state.run + " times " + state.last);
    }
}
