package example;

import dev.deuce.codings.split.*;
import dev.deuce.core.channel.*;
import dev.deuce.core.coding.*;

public class Quarter implements SplitCoding {
    public String name() {
        return "quarter";
    }

    public SplitRule rule(Channel channel, Lengths lengths) {
        if (!channel.hasRulesOf(Channels.rps())) throw new DeclinedException("it plays only rps");
        Plan fromA = Plan.of(channel, state -> split(channel, state, Side.A));
        Plan fromB = Plan.of(channel, state -> split(channel, state, Side.B));
        return now -> now.fuller() == Side.A ? fromA : fromB;
    }

    private static Split split(Channel channel, int state, Side sender) {
        if (state == channel.start()) return new Split(Weights.of(1, 1, 1), Weights.of(1, 1, 1));
        // The moves are P, K, N, and the peer holds P. P keeps the lead; K loses a point, N wins one.
        boolean leads = channel.next(state, sender, 1, 0) == channel.start();
        return Split.of(sender, leads ? Weights.of(1, 3, 0) : Weights.of(1, 0, 3), Weights.of(1, 0, 0));
    }
}
