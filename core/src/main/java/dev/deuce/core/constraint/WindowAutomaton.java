package dev.deuce.core.constraint;

import dev.deuce.core.automaton.Transitions;
import java.util.Arrays;

/**
 * Builds the automaton of a sliding window. At most {@code h} counted symbols in {@code w} are at least {@code w - h}
 * others, so both ends of the range are a demand for at least {@code m} marked symbols.
 *
 * <p>For such a demand only the ages of the last {@code m} marked symbols matter, and all are below {@code w}. That
 * makes {@code w choose m} states where a bit mask would make {@code 2^w}. They are numbered in the combinatorial number
 * system. The start has the ages 0 to {@code m - 1}, as if only marked symbols had come before.
 */
final class WindowAutomaton {
    private WindowAutomaton() {}

    static Transitions of(Rule.Window window, String alphabet) {
        int length = window.length();
        return atLeast(length, window.atLeast(), window.counted(), true, alphabet)
                .intersect(atLeast(length, length - window.atMost(), window.counted(), false, alphabet));
    }

    /** Returns the states of the larger of the two demands, or some number above {@link Automaton#MAX_STATES}. */
    static long statesOfLargerEnd(Rule.Window window) {
        return Math.max(binomial(window.length(), window.atLeast()), binomial(window.length(), window.atMost()));
    }

    private static Transitions atLeast(int length, int demand, String counted, boolean marksCounted, String alphabet) {
        int symbols = alphabet.length();
        if (demand == 0) {
            return new Transitions(symbols, new int[symbols]);
        }
        long states = binomial(length, demand);
        Transitions.checkSize(states, symbols);
        int[][] terms = rankTerms(length, demand);
        int[] table = new int[(int) states * symbols];
        int[] ages = new int[demand];
        Arrays.setAll(ages, i -> i);
        for (int state = 0; state < states; state++) {
            // A marked symbol comes in with age 0 and replaces the oldest. After another one, all are one older.
            int afterMarked = 0;
            int afterOther = 0;
            for (int i = 0; i < demand; i++) {
                afterMarked += i + 1 < demand ? terms[i + 1][ages[i] - i] : 0;
                afterOther += terms[i][ages[i] + 1 - i];
            }
            if (ages[demand - 1] + 1 == length) {
                afterOther = Transitions.FORBIDDEN;
            }
            for (int symbol = 0; symbol < symbols; symbol++) {
                boolean marked = (counted.indexOf(alphabet.charAt(symbol)) >= 0) == marksCounted;
                table[state * symbols + symbol] = marked ? afterMarked : afterOther;
            }
            advanceToNextRank(ages);
        }
        return new Transitions(symbols, table);
    }

    /** What the age {@code i + slack} in place {@code i} adds to the number of a state: that age choose {@code i + 1}. */
    private static int[][] rankTerms(int length, int demand) {
        int[][] terms = new int[demand][length - demand + 2];
        for (int i = 0; i < demand; i++) {
            for (int slack = 1; slack < terms[i].length; slack++) {
                terms[i][slack] = terms[i][slack - 1] + (i == 0 ? 1 : terms[i - 1][slack]);
            }
        }
        return terms;
    }

    private static void advanceToNextRank(int[] ages) {
        int i = 0;
        for (; i + 1 < ages.length && ages[i] + 1 == ages[i + 1]; i++) {
            ages[i] = i;
        }
        ages[i]++;
    }

    private static long binomial(int n, int k) {
        long ways = 1;
        for (int i = 0; i < Math.min(k, n - k) && ways <= Integer.MAX_VALUE; i++) {
            ways = ways * (n - i) / (i + 1);
        }
        return ways;
    }
}
