package dev.deuce.codings.arithmetic;

import dev.deuce.codings.split.Amount;
import dev.deuce.codings.split.Plan;
import dev.deuce.codings.split.Situation;
import dev.deuce.codings.split.Split;
import dev.deuce.codings.split.SplitCoding;
import dev.deuce.codings.split.SplitRule;
import dev.deuce.codings.split.Weights;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;

/** Arithmetic coding with the split that reaches the capacity of the standard channel. */
public final class Arithmetic implements SplitCoding {
    // 1 / L, where L (L - 1)^(2/3) = 9.
    private static final int KEEP_LEAD = (int) Math.round(0.2397885 * Weights.MAX_TOTAL);

    @Override
    public String name() {
        return "arithmetic";
    }

    @Override
    public String description() {
        return "arithmetic coding with the split that reaches the channel's capacity";
    }

    @Override
    public SplitRule rule(Channel channel, Lengths lengths) {
        if (!channel.hasRulesOf(Channels.rps())) {
            throw new DeclinedException("it needs the standard channel");
        }
        Plan fromA = sendingInLead(channel, Side.A);
        Plan fromB = sendingInLead(channel, Side.B);
        return new SplitRule() {
            @Override
            public Plan plan(Situation now) {
                return now.fuller() == Side.A ? fromA : fromB;
            }

            @Override
            public long holdFor(Situation now) {
                return (now.left(Side.A).log2() + now.left(Side.B).log2()) / (16 * Amount.ONE_BIT);
            }
        };
    }

    private static Plan sendingInLead(Channel channel, Side sender) {
        return Plan.of(channel, state -> {
            if (state == channel.start()) {
                return new Split(Weights.of(1, 1, 1), Weights.of(1, 1, 1));
            }
            int[] weights = new int[3];
            for (int move = 0; move < weights.length; move++) {
                int next = channel.next(state, sender, move, 0);
                weights[move] = next == state ? KEEP_LEAD : next == channel.start() ? Weights.MAX_TOTAL - KEEP_LEAD : 0;
            }
            return Split.of(sender, Weights.of(weights), Weights.evenly(0));
        });
    }
}
