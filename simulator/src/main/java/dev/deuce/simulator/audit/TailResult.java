package dev.deuce.simulator.audit;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * The chance that uniform, independent messages need more rounds than a target.
 *
 * @param method how it was found
 * @param probability the exact value or the estimate
 * @param low the lower end of the 95% interval; the probability itself if that is exact
 * @param high the upper end
 * @param sampling what the samples looked like; empty if the probability is exact
 * @param warnings the reasons to distrust an estimate
 * @param claim the guarantee of a coding that is not built in, on which the result does not rely
 */
public record TailResult(
        Method method,
        Probability probability,
        Probability low,
        Probability high,
        Optional<Sampling> sampling,
        List<String> warnings,
        OptionalLong claim) {
    /**
     * A probability with its logarithm, since tails soon fall below the smallest double.
     *
     * @param value the probability, which underflows to 0 below about 1e-323
     * @param log10 its decimal logarithm, negative infinity only for a true 0
     */
    public record Probability(double value, double log10) {
        static Probability of(double value) {
            return new Probability(value, StrictMath.log10(value));
        }

        /** Caps the probability at 1, which a mean of weights can exceed. */
        static Probability ofLog(double naturalLog) {
            double capped = Math.min(0, naturalLog);
            return new Probability(StrictMath.exp(capped), capped / StrictMath.log(10));
        }
    }

    /** The ways to an answer. The first two are exact. */
    public enum Method {
        /** The target is at or above the guarantee of a built-in coding. */
        GUARANTEE,
        /** Every transcript was counted. */
        ENUMERATION,
        /** Transcripts were drawn with their true probabilities. */
        PLAIN_SAMPLING,
        /** Slow transcripts were favoured, and weighted to make up for it. */
        IMPORTANCE_SAMPLING;

        /** Returns the name used in output, such as {@code plain-sampling}. */
        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /**
     * The samples behind an estimate.
     *
     * @param samples the transcripts drawn
     * @param hits those that exceeded the target
     * @param effectiveSize the squared sum of the hits' weights over the sum of their squares
     * @param tilt the highest power to which a side's probabilities were raised; 1 in plain sampling
     */
    public record Sampling(int samples, int hits, double effectiveSize, double tilt) {}

    /** Copies the warnings. */
    public TailResult {
        warnings = List.copyOf(warnings);
    }

    static TailResult exact(Method method, double value) {
        Probability probability = Probability.of(value);
        return new TailResult(
                method, probability, probability, probability, Optional.empty(), List.of(), OptionalLong.empty());
    }

    TailResult withClaim(OptionalLong claimed) {
        return new TailResult(method, probability, low, high, sampling, warnings, claimed);
    }

    boolean overlaps(TailResult other) {
        return low.log10() <= other.high.log10() && other.low.log10() <= high.log10();
    }

    /** Tells whether there is no warning. */
    public boolean trusted() {
        return warnings.isEmpty();
    }
}
