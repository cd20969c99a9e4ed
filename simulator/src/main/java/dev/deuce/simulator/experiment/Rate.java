package dev.deuce.simulator.experiment;

import org.apache.commons.math3.distribution.BetaDistribution;

/**
 * The share of trials in which something happened, with its 95% Clopper-Pearson interval. The interval covers the true
 * probability at least 95% of the time, however small that is.
 *
 * @param estimate the share seen
 * @param low the lower end, 0 if it never happened
 * @param high the upper end, 1 if it always did
 */
public record Rate(double estimate, double low, double high) {
    private static final double TAIL = 0.025;
    private static final double ACCURACY = 1e-18;

    /**
     * Returns the rate of so many occurrences in so many trials.
     *
     * @throws IllegalArgumentException if there are no trials, or the count is not from 0 to their number
     */
    public static Rate of(long count, long trials) {
        if (trials < 1 || count < 0 || count > trials) {
            throw new IllegalArgumentException(count + " of " + trials + " trials is no rate");
        }
        // Commons Math's ClopperPearsonInterval counts in ints and fails on none or all, so take the beta quantiles.
        return new Rate(
                (double) count / trials,
                count == 0 ? 0 : quantile(count, trials - count + 1, TAIL),
                count == trials ? 1 : quantile(count + 1, trials - count, 1 - TAIL));
    }

    private static double quantile(long alpha, long beta, double probability) {
        return new BetaDistribution((double) alpha, (double) beta, ACCURACY).inverseCumulativeProbability(probability);
    }
}
