package dev.deuce.simulator.audit;

/**
 * A probability with its logarithm, since tails soon fall below the smallest double.
 *
 * @param value the probability, which underflows to 0 below about 1e-323
 * @param log10 its decimal logarithm, negative infinity only for a true 0
 */
public record TailProbability(double value, double log10) {
    static TailProbability of(double value) {
        return new TailProbability(value, StrictMath.log10(value));
    }

    /** Caps the probability at 1, which a mean of weights can exceed. */
    static TailProbability ofLog(double naturalLog) {
        double capped = Math.min(0, naturalLog);
        return new TailProbability(StrictMath.exp(capped), capped / StrictMath.log(10));
    }
}
