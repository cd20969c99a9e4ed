package dev.deuce.simulator.audit;

import dev.deuce.simulator.experiment.Rate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Turns the samples' weights into an estimate. A hit is a sample that exceeded the target. Sums run in the samples' order,
 * to be repeatable, and relative to the largest weight, to avoid underflow.
 */
final class TailWeights {
    private static final double NORMAL_QUANTILE = 1.959963984540054;
    private static final int MIN_EFFECTIVE_SIZE = 100;
    private static final double MAX_SINGLE_SHARE = 0.05;

    private final int samples;
    final int hits;
    private final double logLargest;
    private final double sum;
    private final double squares;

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
    }

    /** The share of hits with its Clopper-Pearson interval. */
    TailResult plainResult() {
        Rate rate = Rate.of(hits, samples);
        return new TailResult(
                TailResult.Method.PLAIN_SAMPLING,
                TailProbability.of(rate.estimate()),
                TailProbability.of(rate.low()),
                TailProbability.of(rate.high()),
                Optional.of(new TailResult.Sampling(samples, hits, hits, 1)),
                hits > 0
                        ? List.of()
                        : List.of("no sample exceeded the target: the chance may be 0 or merely out of reach,"
                                + " and only the interval's upper end says anything"));
    }

    /** The mean weight with its normal interval. Needs a hit. */
    TailResult weightedResult(double tilt) {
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
        return new TailResult(
                TailResult.Method.IMPORTANCE_SAMPLING,
                TailProbability.ofLog(logMean),
                TailProbability.ofLog(logMean + StrictMath.log(Math.max(0, 1 - margin))),
                TailProbability.ofLog(logMean + StrictMath.log1p(margin)),
                Optional.of(new TailResult.Sampling(samples, hits, effectiveSize, tilt)),
                warnings);
    }
}
