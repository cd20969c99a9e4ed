package dev.deuce.core.limits.hidden;

import dev.deuce.core.limits.capacity.RatePair;
import java.util.Arrays;

/**
 * Shannon's outer bound for one weight, by the iteration of Blahut and Arimoto (1972) on the joint distribution of both
 * moves. It stops at a gap of 10^-12, or after a fixed amount of work. The bound holds wherever it stops.
 *
 * @param bound the greatest score of any pair, which no weighted sum of rates exceeds
 * @param point the rates of the last distribution, which lie within the bound's region
 */
public record OuterBound(double bound, RatePair point) {
    private static final double GAP = 1e-12;
    private static final int WORK = 400_000;
    private static final int FEWEST_STEPS = 200;

    /** It covers the rounding of the scores. */
    private static final double SLACK = 1e-12;

    public static OuterBound of(Signals signals, double weight) {
        double[] chances = new double[signals.pairs()];
        Arrays.fill(chances, 1.0 / chances.length);
        double bound = Double.POSITIVE_INFINITY;
        for (int step = 0; ; step++) {
            Signals.Surprises now = signals.under(chances);
            double[] next = new double[chances.length];
            double greatest = 0;
            double total = 0;
            for (int pair = 0; pair < next.length; pair++) {
                double score = now.score(pair, weight);
                greatest = Math.max(greatest, score);
                next[pair] = chances[pair] * StrictMath.pow(2, score);
                total += next[pair];
            }
            bound = Math.min(bound, greatest);
            if (bound - now.weighted(weight) < GAP || step >= Math.max(FEWEST_STEPS, WORK / next.length)) {
                return new OuterBound(bound + SLACK, now);
            }
            for (int pair = 0; pair < next.length; pair++) {
                next[pair] = Math.max(Signals.LEAST_CHANCE, next[pair] / total);
            }
            chances = next;
        }
    }
}
