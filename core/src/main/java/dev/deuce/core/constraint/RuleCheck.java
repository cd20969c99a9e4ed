package dev.deuce.core.constraint;

import dev.deuce.core.channel.Channel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Follows one sequence by the definition of one rule. It uses no automaton, so that it can catch a fault in one. */
interface RuleCheck {
    /** The last so many symbols, and what is wrong with them. */
    record Fault(long length, String found) {}

    /** Takes the next symbol, and returns the fault that ends in it, if any. */
    @Nullable
    Fault next(char symbol);

    /** Returns the fault of a sequence that ends here, if {@link #next} could not yet tell it. */
    default @Nullable Fault end() {
        return null;
    }

    /** Returns what makes a fresh check for each sequence. */
    static Supplier<RuleCheck> of(Rule rule) {
        if (rule instanceof Rule.LongestRun run) {
            return () -> new RunCheck(1, run.length());
        }
        if (rule instanceof Rule.ShortestRun run) {
            return () -> new RunCheck(run.length(), Long.MAX_VALUE);
        }
        if (rule instanceof Rule.Window window) {
            return () -> new WindowCheck(window);
        }
        if (rule instanceof Rule.RunningSum sum) {
            return () -> new SumCheck(sum);
        }
        List<String> words = ((Rule.Forbid) rule).words();
        Suffix tree = Suffix.treeOf(words);
        int longest = words.stream().mapToInt(String::length).max().orElse(0);
        return () -> new WordCheck(tree, longest);
    }

    final class RunCheck implements RuleCheck {
        private final long shortest;
        private final long longest;
        private char last;
        private long run;

        RunCheck(long shortest, long longest) {
            this.shortest = shortest;
            this.longest = longest;
        }

        @Override
        public @Nullable Fault next(char symbol) {
            if (symbol == last) {
                return ++run > longest ? new Fault(run, "a run of " + run + " times " + last) : null;
            }
            Fault fault =
                    run > 0 && run < shortest ? new Fault(run + 1, "a run of only " + run + " times " + last) : null;
            last = symbol;
            run = 1;
            return fault;
        }
    }

    final class WindowCheck implements RuleCheck {
        private final Rule.Window window;
        private final int[] recent;
        private int oldest;
        private boolean full;
        private int count;

        WindowCheck(Rule.Window window) {
            this.window = window;
            recent = new int[window.length()];
        }

        @Override
        public @Nullable Fault next(char symbol) {
            count -= recent[oldest];
            recent[oldest] = window.counted().indexOf(symbol) >= 0 ? 1 : 0;
            count += recent[oldest];
            if (++oldest == recent.length) {
                oldest = 0;
                full = true;
            }
            return full && (count < window.atLeast() || count > window.atMost())
                    ? new Fault(recent.length, "a count of " + count)
                    : null;
        }

        @Override
        public @Nullable Fault end() {
            int toCome = recent.length - oldest;
            return !full && (count + toCome < window.atLeast() || count > window.atMost())
                    ? new Fault(oldest, "a count of " + count + " in the first " + oldest + " symbols already")
                    : null;
        }
    }

    final class SumCheck implements RuleCheck {
        private final Rule.RunningSum rule;
        private long sum;

        SumCheck(Rule.RunningSum rule) {
            this.rule = rule;
        }

        @Override
        public @Nullable Fault next(char symbol) {
            sum += rule.values().getOrDefault(symbol, 0);
            return sum < rule.low() || sum > rule.high() ? new Fault(1, "a sum of " + sum) : null;
        }
    }

    /** A node in the tree of the reversed words. */
    final class Suffix {
        private final Map<Character, Suffix> longer = new HashMap<>();
        private @Nullable String word;

        static Suffix treeOf(List<String> words) {
            Suffix empty = new Suffix();
            for (String word : words) {
                Suffix suffix = empty;
                for (int i = word.length() - 1; i >= 0; i--) {
                    suffix = suffix.longer.computeIfAbsent(word.charAt(i), symbol -> new Suffix());
                }
                suffix.word = word;
            }
            return empty;
        }
    }

    /** Reads the latest symbols backwards through that tree. */
    final class WordCheck implements RuleCheck {
        private final Suffix tree;
        private final char[] recent;
        private int newest;

        WordCheck(Suffix tree, int longest) {
            this.tree = tree;
            recent = new char[2 * Integer.highestOneBit(longest + 1)];
        }

        @Override
        public @Nullable Fault next(char symbol) {
            int mask = recent.length - 1;
            recent[++newest & mask] = symbol;
            Suffix suffix = tree;
            for (int at = newest; suffix != null && suffix.word == null; at--) {
                suffix = suffix.longer.get(recent[at & mask]);
            }
            return suffix == null || suffix.word == null
                    ? null
                    : new Fault(suffix.word.length(), "the word " + suffix.word);
        }
    }

    /** The rule of a channel is its table. After a forbidden move there is no state, so the fault lasts. */
    final class TableCheck implements RuleCheck {
        private final Channel channel;
        private final String moves;
        private int state;
        private @Nullable Fault fault;

        TableCheck(Channel channel, String moves) {
            this.channel = channel;
            this.moves = moves;
            state = channel.start();
        }

        @Override
        public @Nullable Fault next(char symbol) {
            int next = channel.next(state, moves.indexOf(symbol), 0);
            if (next != Channel.FORBIDDEN) {
                state = next;
            } else if (fault == null) {
                fault = new Fault(1, symbol + " in state " + channel.states().get(state));
            }
            return fault;
        }
    }
}
