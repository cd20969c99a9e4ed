package dev.deuce.core.constraint;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * One condition on a sequence. A rule's constructor throws {@link IllegalArgumentException} for a value out of range,
 * and its {@code toString} spells it as a constraint file does.
 */
public sealed interface Rule {
    /**
     * No symbol stands more than so many times in a row.
     *
     * @param length at least 1
     */
    record LongestRun(int length) implements Rule {
        /** Checks the length. */
        public LongestRun {
            checkRange("longestRun", length, 1, Integer.MAX_VALUE);
        }

        @Override
        public String toString() {
            return "{longestRun: " + length + "}";
        }
    }

    /**
     * Every run of one symbol but the last has at least so many symbols.
     *
     * @param length at least 1
     */
    record ShortestRun(int length) implements Rule {
        /** Checks the length. */
        public ShortestRun {
            checkRange("shortestRun", length, 1, Integer.MAX_VALUE);
        }

        @Override
        public String toString() {
            return "{shortestRun: " + length + "}";
        }
    }

    /**
     * None of some words occurs.
     *
     * @param words none of them empty
     */
    record Forbid(List<String> words) implements Rule {
        private static final int MOST_SHOWN = 8;

        /** Copies and checks the words. */
        public Forbid {
            words = List.copyOf(words);
            if (words.contains("")) {
                throw new IllegalArgumentException("a forbidden word is empty");
            }
        }

        @Override
        public String toString() {
            String shown = words.stream().limit(MOST_SHOWN).collect(Collectors.joining(", "));
            return "{forbid: [" + shown + (words.size() > MOST_SHOWN ? ", ..." : "") + "]}";
        }
    }

    /**
     * Every so many symbols in a row, at every offset, hold a number of the counted symbols that lies in a range.
     *
     * @param length from 1 to 10,000
     * @param counted the symbols that count, such as {@code "GC"}
     * @param atLeast the fewest of them, from 0
     * @param atMost the most of them, up to the length
     */
    record Window(int length, String counted, int atLeast, int atMost) implements Rule {
        private static final int LONGEST = 10_000;

        /** Checks the numbers. */
        public Window {
            checkRange("window", length, 1, LONGEST);
            checkRange("atLeast, a number of symbols,", atLeast, 0, length);
            checkRange("atMost, a number of symbols,", atMost, atLeast, length);
            if (counted.isEmpty()) {
                throw new IllegalArgumentException("the window counts no symbol");
            }
        }

        @Override
        public String toString() {
            return "{window: " + length + ", count: [" + String.join(", ", counted.split("")) + "]"
                    + (atLeast > 0 ? ", atLeast: " + atLeast : "") + (atMost < length ? ", atMost: " + atMost : "")
                    + "}";
        }
    }

    /**
     * The sum of the symbols' values, which starts at 0, lies in a range after every symbol.
     *
     * @param values the value of each symbol; one that is left out counts 0
     * @param low the least sum
     * @param high the greatest sum
     */
    record RunningSum(Map<Character, Integer> values, int low, int high) implements Rule {
        /** Copies the values and checks the range. */
        public RunningSum {
            values = Collections.unmodifiableSortedMap(new TreeMap<>(values));
            if (low > high) {
                throw new IllegalArgumentException(
                        "the least sum, " + low + ", is above the greatest, " + high + "; write the least first");
            }
        }

        @Override
        public String toString() {
            String terms = values.entrySet().stream()
                    .map(term -> term.getKey() + ": " + term.getValue())
                    .collect(Collectors.joining(", "));
            return "{runningSum: {" + terms + "}, between: [" + low + ", " + high + "]}";
        }
    }

    private static void checkRange(String what, int value, int least, int most) {
        if (value < least || value > most) {
            String range = most == Integer.MAX_VALUE ? "at least " + least : "from " + least + " to " + most;
            throw new IllegalArgumentException(what + " must be " + range + ", not " + value);
        }
    }
}
