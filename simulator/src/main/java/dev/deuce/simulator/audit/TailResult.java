package dev.deuce.simulator.audit;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The chance that uniform, independent messages need more rounds than a target.
 *
 * @param method how it was found
 * @param probability the exact value or the estimate
 * @param low the lower end of the 95% interval; the probability itself if that is exact
 * @param high the upper end
 * @param sampling what the samples looked like; empty if the probability is exact
 * @param warnings the reasons to distrust an estimate
 */
public record TailResult(
        Method method,
        TailProbability probability,
        TailProbability low,
        TailProbability high,
        Optional<Sampling> sampling,
        List<String> warnings) {
    /** The ways to an answer. The first two are exact. */
    public enum Method {
        /** The target is at or above the protocol's guarantee. */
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
     * @param tilt the power to which probabilities were raised; 1 in plain sampling
     */
    public record Sampling(int samples, int hits, double effectiveSize, double tilt) {}

    /** Copies the warnings. */
    public TailResult {
        warnings = List.copyOf(warnings);
    }

    static TailResult exact(Method method, double value) {
        TailProbability probability = TailProbability.of(value);
        return new TailResult(method, probability, probability, probability, Optional.empty(), List.of());
    }

    /** Tells whether there is no warning. */
    public boolean trusted() {
        return warnings.isEmpty();
    }
}
