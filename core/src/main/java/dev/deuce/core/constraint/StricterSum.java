package dev.deuce.core.constraint;

import dev.deuce.core.automaton.Exploration;
import dev.deuce.core.automaton.Transitions;
import java.util.Map;
import java.util.TreeMap;

/**
 * A running sum that implies a window, with far fewer states. A counted symbol adds {@code unit - drain} and any other
 * subtracts {@code drain}, so a window of {@code w} symbols with count {@code c} changes the sum by {@code unit * c -
 * drain * w}. If the sum stays in a range of some width, so does that change, and with it {@code c}.
 *
 * <p>Where the window has only one end, the sum is held at the other end of its range instead of being forbidden there:
 * a leaky bucket. Stored sequences depend on the choice that is made here.
 */
record StricterSum(Rule.Window window, String alphabet, int unit, int drain, long width) {
    // A random walk with variance v, kept in a strip of width b, loses pi^2 v / (2 b^2) nats a step; with one
    // reflecting
    // side it loses a quarter of that. The costs below are twice the loss, with 10 for pi^2.
    private static final double TWO_WALLS = 10;
    private static final double ONE_WALL = 2.5;
    private static final double COST_OF_A_STATE = 1e-6;

    /** Returns the sum that is estimated to lose the least capacity. */
    static StricterSum implying(Rule.Window window, String alphabet) {
        int length = window.length();
        boolean hasFloor = window.atLeast() > 0;
        boolean hasCeiling = window.atMost() < length;
        long counted = window.counted().chars().distinct().count();
        double naturalShare = (double) counted / alphabet.length();
        StricterSum best = new StricterSum(window, alphabet, 1, 1, 0);
        double leastCost = Double.POSITIVE_INFINITY;
        for (int unit = 2; unit <= length; unit++) {
            for (int drain = 1; drain < unit; drain++) {
                long belowFloor = hasFloor ? drain * length - unit * (window.atLeast() - 1) : Long.MAX_VALUE;
                long aboveCeiling = hasCeiling ? unit * (window.atMost() + 1) - drain * length : Long.MAX_VALUE;
                long levels = Math.min(belowFloor, aboveCeiling);
                if (levels < unit) {
                    continue;
                }
                double share = (double) drain / unit;
                double variance = share * (1 - share);
                double strip = (double) levels / unit;
                double cost = (share - naturalShare) * (share - naturalShare) / variance
                        + (hasFloor && hasCeiling ? TWO_WALLS : ONE_WALL) * variance / (strip * strip)
                        + COST_OF_A_STATE * levels;
                if (cost < leastCost) {
                    leastCost = cost;
                    best = new StricterSum(window, alphabet, unit, drain, levels - 1);
                }
            }
        }
        return best;
    }

    Transitions automaton() {
        Rule.RunningSum sum = sum();
        if (!isLeaky()) {
            return new RuleAutomata(alphabet).of(sum);
        }
        return Exploration.from(0, alphabet.length(), (level, symbol) -> {
            long next = Math.max(0, level + sum.values().getOrDefault(alphabet.charAt(symbol), 0));
            return next > width ? Transitions.FORBIDDEN : next;
        });
    }

    @Override
    public String toString() {
        return window + " is met through the stricter " + sum() + (isLeaky() ? ", where a sum below 0 becomes 0" : "");
    }

    private boolean isLeaky() {
        return window.atLeast() == 0 || window.atMost() == window.length();
    }

    private Rule.RunningSum sum() {
        // With a floor alone, it is the symbols that are not counted which fill the bucket.
        int sign = window.atMost() == window.length() ? -1 : 1;
        Map<Character, Integer> values = new TreeMap<>();
        for (int i = 0; i < alphabet.length(); i++) {
            char symbol = alphabet.charAt(i);
            values.put(symbol, sign * (window.counted().indexOf(symbol) >= 0 ? unit - drain : -drain));
        }
        int low = isLeaky() ? 0 : (int) -(width / 2);
        return new Rule.RunningSum(values, low, (int) (low + width));
    }
}
