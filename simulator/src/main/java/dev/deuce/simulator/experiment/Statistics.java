package dev.deuce.simulator.experiment;

import java.util.Arrays;
import java.util.Optional;
import java.util.SortedMap;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.moment.Mean;
import org.apache.commons.math3.stat.descriptive.moment.Variance;

/**
 * The rounds of one or more successful trials.
 *
 * @param mean the sample mean
 * @param min the fewest rounds seen
 * @param max the most rounds seen, which is no guarantee
 * @param spread what takes at least two trials to estimate
 */
public record Statistics(double mean, long min, long max, Optional<Spread> spread) {
    /**
     * How far trials, and their mean, scatter.
     *
     * @param sd the sample standard deviation
     * @param margin half the width of Student's 95% confidence interval for the mean
     */
    public record Spread(double sd, double margin) {}

    static Statistics of(SortedMap<Long, Long> histogram) {
        double[] rounds =
                histogram.keySet().stream().mapToDouble(Long::doubleValue).toArray();
        double[] counts =
                histogram.values().stream().mapToDouble(Long::doubleValue).toArray();
        double trials = Arrays.stream(counts).sum();
        double mean = new Mean().evaluate(rounds, counts);
        Optional<Spread> spread = Optional.empty();
        if (trials > 1) {
            double sd = Math.sqrt(new Variance().evaluate(rounds, counts, mean));
            double quantile = new TDistribution(trials - 1).inverseCumulativeProbability(0.975);
            spread = Optional.of(new Spread(sd, quantile * sd / Math.sqrt(trials)));
        }
        return new Statistics(mean, histogram.firstKey(), histogram.lastKey(), spread);
    }
}
