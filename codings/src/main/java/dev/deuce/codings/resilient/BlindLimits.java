package dev.deuce.codings.resilient;

import dev.deuce.codings.concatenation.Stage;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.NoiseModel;
import dev.deuce.core.coding.Lengths;
import java.util.List;
import java.util.Map;

/**
 * What the best blind code that {@link Resilient} finds can carry under a noise, with an ideal outer code. These are estimates
 * and no bounds: a better blind code may exist.
 *
 * @param rate the information rate in the long run, in bits a round, both sides together, at the ratio of the lengths
 * @param error the standard error of the rate, which is 0 unless it had to be simulated
 * @param rounds the normal approximation of the rounds at {@link #FAILURE_RATE}; infinite if nothing gets through, and NaN if so few rounds are not typical of the noise
 * @param stages the best code of blocks
 * @param constraints A's and B's, if they carry more than the blocks; the figures are then theirs
 * @param notes why there is no estimate, or why constraints were passed over if only for their size
 */
public record BlindLimits(
        double rate,
        double error,
        double rounds,
        List<Stage> stages,
        List<SideConstraint> constraints,
        List<String> notes) {
    /** The share of exchanges that may fail in the estimate of the rounds. */
    public static final double FAILURE_RATE = 1e-3;

    /**
     * The sequences that one side may play.
     *
     * @param next for each state, where the allowed moves lead, by their names; play starts in state 0
     */
    public record SideConstraint(List<Map<String, Integer>> next) {}

    /**
     * Searches for blind codes and rates them. The same arguments give the same figures.
     *
     * @throws dev.deuce.core.coding.DeclinedException if the channel has no blind code for a side that has bits, or too little gets through
     */
    public static BlindLimits of(Channel channel, Lengths lengths, NoiseModel noise) {
        return new BlindRating(channel, lengths, noise).best();
    }
}
