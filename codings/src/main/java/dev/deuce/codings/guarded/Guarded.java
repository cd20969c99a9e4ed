package dev.deuce.codings.guarded;

import dev.deuce.codings.arithmetic.Arithmetic;
import dev.deuce.codings.split.SplitCoding;
import dev.deuce.codings.split.SplitRule;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;

/**
 * The mean of {@code arithmetic} with a guarantee for every input, on the standard channel with equal lengths. Up to 5000
 * bits the guarantee is at most one round above the best possible.
 */
public final class Guarded implements SplitCoding {
    @Override
    public String name() {
        return "guarded";
    }

    @Override
    public String description() {
        return "as arithmetic while it is ahead of a schedule that guarantees nearly the best worst case";
    }

    @Override
    public SplitRule rule(Channel channel, Lengths lengths) {
        if (!channel.hasRulesOf(Channels.rps())) {
            throw new DeclinedException("its guarantee is proved only for the standard channel, rps");
        }
        if (lengths.a() != lengths.b()) {
            throw new DeclinedException("its guarantee is proved only for equal lengths");
        }
        return new DeadlineRule(
                Arithmetic.steered(channel, lengths), new SafeRule(channel), SafeRule.guarantee(lengths.a()));
    }
}
