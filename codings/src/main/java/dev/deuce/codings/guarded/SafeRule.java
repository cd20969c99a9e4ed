package dev.deuce.codings.guarded;

import static dev.deuce.core.internal.Logarithms.LN_2;

import dev.deuce.codings.split.Amount;
import dev.deuce.codings.split.Plan;
import dev.deuce.codings.split.Situation;
import dev.deuce.codings.split.Split;
import dev.deuce.codings.split.SplitRule;
import dev.deuce.codings.split.Weights;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The rule for the worst case: thirds at a level score, and in a lead the side with more left keeps the lead
 * with weight {@code 1/Z}. Its two bounds are proved in docs/proofs.md.
 */
final class SafeRule implements SplitRule {
    /** The factor by which a round shrinks the product of the counts, at worst: the root of {@code Z (Z - 1) = 9}. */
    static final double Z = (1 + StrictMath.sqrt(37)) / 2;

    /** Rounds for a bit of each side. */
    private static final double PACE = 2 * LN_2 / StrictMath.log(Z);

    /** What rounding in wide ranges can add to that pace. */
    private static final double DRIFT = 6e-9;

    private static final long PACE_FIXED = (long) Math.ceil((PACE + DRIFT) * (double) (1L << 48));
    private static final int KEEP_LEAD = (int) Math.round(Weights.MAX_TOTAL / Z);

    private final Plan fromA;
    private final Plan fromB;

    SafeRule(Channel channel) {
        fromA = sendingInLead(channel, Side.A);
        fromB = sendingInLead(channel, Side.B);
    }

    /** The most rounds that this rule takes from the start, with so many bits each way. */
    static long guarantee(int bits) {
        return bits == 0 ? 0 : (long) (PACE * bits + 1.01 + DRIFT * Math.max(0, bits - 1_000_000));
    }

    /** The most rounds that this rule takes from any state, if neither count has a larger {@link Amount#log2}. */
    static long roundsFromAnywhere(long log2) {
        // Two units make up for what log2 may lack, and one for the product's rounding.
        return (Math.multiplyHigh((log2 + 2) << 16, PACE_FIXED) + 1) / Amount.ONE_BIT + 2;
    }

    Plan sending(Side sender) {
        return sender == Side.A ? fromA : fromB;
    }

    @Override
    public Plan plan(Situation now) {
        return sending(now.fuller());
    }

    private static Plan sendingInLead(Channel channel, Side sender) {
        int level = channel.start();
        BitSet scores = new BitSet();
        Arrays.stream(channel.successors(level)).forEach(scores::set);
        return Plan.of(channel, state -> {
            if (state == level || !scores.get(state)) {
                return state == level
                        ? new Split(Weights.of(1, 1, 1), Weights.of(1, 1, 1))
                        : Split.still(channel, state);
            }
            int[] weights = new int[channel.moves(sender).size()];
            for (int move = 0; move < weights.length; move++) {
                int next = channel.next(state, sender, move, 0);
                weights[move] = next == state ? KEEP_LEAD : next == level ? Weights.MAX_TOTAL - KEEP_LEAD : 0;
            }
            return Split.of(sender, Weights.of(weights), Weights.evenly(0));
        });
    }
}
