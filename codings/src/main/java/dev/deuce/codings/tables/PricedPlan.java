package dev.deuce.codings.tables;

import dev.deuce.codings.split.Amount;
import dev.deuce.codings.split.Plan;

/**
 * The optimal plan for one weight {@code w}, with the line that bounds the rounds from below: {@code a} and {@code b}
 * bits take at least {@code (w a + (1 - w) b) / C(w)} rounds.
 *
 * @param priceA {@code w / C(w)}, the rounds for one bit of A, in units of {@code 1 / ONE_ROUND}
 * @param priceB the same for one bit of B
 */
public record PricedPlan(Plan plan, long priceA, long priceB) {
    /** The price of one round. A channel has at most 2^12 states, so a bit costs at most about 2^12 rounds. */
    public static final long ONE_ROUND = 1L << 32;

    /** Returns the rounds for two values of {@link Amount#log2}, in units of 2^-16 round. */
    public long rounds(long bitsA, long bitsB) {
        // Each shifted factor has at most 62 bits.
        return Math.multiplyHigh(priceA << 16, bitsA << 16) + Math.multiplyHigh(priceB << 16, bitsB << 16);
    }
}
