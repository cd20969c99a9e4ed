package dev.deuce.simulator.audit;

import dev.deuce.simulator.experiment.Rate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Turns the samples' weights into an estimate. A hit is a sample that exceeded the target. Sums run in the samples' order,
 * to be repeatable, and relative to the largest weight, to avoid underflow.
 */
final class TailWeights {
    private static final double NORMAL_QUANTILE = 1.959963984540054;
    private static final int MIN_EFFECTIVE_SIZE = 100;
    private static final int MIN_PLAIN_HITS = 10;
    private static final int HEAVIEST = 30;
    private static final double MAX_TAIL_INDEX = 0.5;
    private static final double MAX_SINGLE_SHARE = 0.05;

    private final int samples;
    final int hits;
    private final double logLargest;
    private final double sum;
    private final double squares;
    private final double tailIndex;

    /** Takes natural logarithms, with negative infinity for a sample that finished in time. */
    TailWeights(double[] logWeights) {
        double[] ofHits = Arrays.stream(logWeights).filter(Double::isFinite).toArray();
        logLargest = Arrays.stream(ofHits).max().orElse(0);
        double[] relative = Arrays.stream(ofHits)
                .map(log -> StrictMath.exp(log - logLargest))
                .toArray();
        samples = logWeights.length;
        hits = ofHits.length;
        sum = Arrays.stream(relative).reduce(0, Double::sum);
        squares = Arrays.stream(relative).reduce(0, (total, weight) -> total + weight * weight);
        tailIndex = hillEstimate(ofHits);
    }

    /** Hill's estimate of the weights' extreme value index. From 1/2 on, their variance is infinite. */
    private static double hillEstimate(double[] logs) {
        if (logs.length < MIN_EFFECTIVE_SIZE) {
            return 0;
        }
        double[] ascending = Arrays.stream(logs).sorted().toArray();
        int from = logs.length - HEAVIEST;
        return StatUtils.mean(ascending, from, HEAVIEST) - ascending[from - 1];
    }

    /** The share of hits with its Clopper-Pearson interval. */
    TailResult plainResult() {
        Rate rate = Rate.of(hits, samples);
        return new TailResult(
                TailResult.Method.PLAIN_SAMPLING,
                TailResult.Probability.of(rate.estimate()),
                TailResult.Probability.of(rate.low()),
                TailResult.Probability.of(rate.high()),
                Optional.of(new TailResult.Sampling(samples, hits, hits, 1)),
                plainWarnings(),
                OptionalLong.empty());
    }

    private List<String> plainWarnings() {
        if (hits == 0) {
            return List.of("no sample exceeded the target: the chance may be 0 or merely out of reach,"
                    + " and only the interval's upper end says anything");
        }
        return hits < MIN_PLAIN_HITS
                ? List.of("fewer than " + MIN_PLAIN_HITS + " samples exceeded the target: rely on the interval alone")
                : List.of();
    }

    /** The mean weight with its normal interval. Needs a hit. Weights that are bounded have no heavy tail. */
    TailResult weightedResult(double tilt, boolean bounded) {
        double effectiveSize = sum * sum / squares;
        double margin = NORMAL_QUANTILE * Math.sqrt(Math.max(0, samples / effectiveSize - 1) / (samples - 1));
        double logMean = logLargest + StrictMath.log(sum / samples);
        List<String> warnings = new ArrayList<>();
        if (effectiveSize < MIN_EFFECTIVE_SIZE) {
            warnings.add("the effective sample size is below " + MIN_EFFECTIVE_SIZE
                    + ", so the interval may be far too narrow; more samples help only if the tilt fits this coding");
        }
        if (1 / sum > MAX_SINGLE_SHARE) {
            warnings.add("one sample carries " + Math.round(100 / sum)
                    + "% of the estimate, so heavier ones may have been missed");
        }
        if (warnings.isEmpty() && !bounded && tailIndex > MAX_TAIL_INDEX) {
            warnings.add("the weights have a heavy tail, so the estimate may be too low and its interval too narrow");
        }
        return new TailResult(
                TailResult.Method.IMPORTANCE_SAMPLING,
                TailResult.Probability.ofLog(logMean),
                TailResult.Probability.ofLog(logMean + StrictMath.log(Math.max(0, 1 - margin))),
                TailResult.Probability.ofLog(logMean + StrictMath.log1p(margin)),
                Optional.of(new TailResult.Sampling(samples, hits, effectiveSize, tilt)),
                warnings,
                OptionalLong.empty());
    }
}
