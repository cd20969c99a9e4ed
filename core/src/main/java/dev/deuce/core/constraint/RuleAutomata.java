package dev.deuce.core.constraint;

import static dev.deuce.core.automaton.Transitions.FORBIDDEN;

import dev.deuce.core.automaton.Exploration;
import dev.deuce.core.automaton.Transitions;
import java.util.List;

/** Builds the automaton of a single rule. A symbol is numbered by its place in the alphabet. */
record RuleAutomata(String alphabet) {
    Transitions of(Rule rule) {
        if (rule instanceof Rule.LongestRun run) {
            return longestRun(run.length());
        }
        if (rule instanceof Rule.ShortestRun run) {
            return shortestRun(run.length());
        }
        if (rule instanceof Rule.Window window) {
            return WindowAutomaton.of(window, alphabet);
        }
        return rule instanceof Rule.RunningSum sum ? runningSum(sum) : forbid(((Rule.Forbid) rule).words());
    }

    /** A state is {@code run * symbols + last symbol}, and 0 at the start. */
    private Transitions longestRun(int longest) {
        int symbols = alphabet.length();
        return Exploration.from(0, symbols, (state, symbol) -> {
            long run = symbol == state % symbols ? state / symbols + 1 : 1;
            return run > longest ? FORBIDDEN : run * symbols + symbol;
        });
    }

    /** A state packs how many more symbols the run needs, and its symbol. */
    private Transitions shortestRun(int shortest) {
        int symbols = alphabet.length();
        // At the start there is no run, which takes one more value than the symbols do.
        int none = symbols;
        int base = symbols + 1;
        return Exploration.from(none, symbols, (state, symbol) -> {
            long due = state / base;
            if (symbol == state % base) {
                return Math.max(0, due - 1) * base + symbol;
            }
            return due > 0 ? FORBIDDEN : (shortest - 1L) * base + symbol;
        });
    }

    /** A state is the sum plus an offset that keeps it positive. */
    private Transitions runningSum(Rule.RunningSum rule) {
        long offset = 1L << Integer.SIZE;
        int[] values = alphabet.chars()
                .map(symbol -> rule.values().getOrDefault((char) symbol, 0))
                .toArray();
        return Exploration.from(offset, values.length, (state, symbol) -> {
            long sum = state - offset + values[symbol];
            return sum < rule.low() || sum > rule.high() ? FORBIDDEN : sum + offset;
        });
    }

    /** The automaton of Aho and Corasick (1975): a state is the longest end of the sequence that begins a word. */
    private Transitions forbid(List<String> words) {
        int symbols = alphabet.length();
        long letters = words.stream().mapToLong(String::length).sum();
        Transitions.checkSize(letters + 1, symbols);
        int[] next = new int[((int) letters + 1) * symbols];
        boolean[] endsInWord = new boolean[(int) letters + 1];
        int prefixes = 1;
        for (String word : words) {
            int prefix = 0;
            for (int i = 0; i < word.length(); i++) {
                int entry = prefix * symbols + alphabet.indexOf(word.charAt(i));
                if (next[entry] == 0) {
                    next[entry] = prefixes++;
                }
                prefix = next[entry];
            }
            endsInWord[prefix] = true;
        }
        // By rising length, so that the row of a prefix's longest proper end is complete before it is copied from.
        int[] byLength = new int[prefixes];
        int[] properEnd = new int[prefixes];
        for (int i = 0, found = 1; i < found; i++) {
            int prefix = byLength[i];
            endsInWord[prefix] |= endsInWord[properEnd[prefix]];
            for (int symbol = 0; symbol < symbols; symbol++) {
                int fallback = prefix == 0 ? 0 : next[properEnd[prefix] * symbols + symbol];
                int longer = next[prefix * symbols + symbol];
                if (longer == 0) {
                    next[prefix * symbols + symbol] = fallback;
                } else {
                    properEnd[longer] = fallback;
                    byLength[found++] = longer;
                }
            }
        }
        return new Transitions(symbols, next).restrictedTo(prefix -> !endsInWord[prefix]);
    }
}
