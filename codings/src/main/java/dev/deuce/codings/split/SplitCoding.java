package dev.deuce.codings.split;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.internal.transcript.PublicMoves;
import java.util.function.Function;

/** A coding that is given by a {@link SplitRule}. The engine supplies the players, the walk and the fingerprint. */
public interface SplitCoding extends Coding {
    /**
     * Returns the coding that plays one channel, at any lengths, by a function that is {@link SplitRule#plan}. It needs no class of your
     * own, which suits a language whose classes cannot inherit default methods.
     */
    static SplitCoding of(String name, Channel channel, Function<Situation, Plan> plan) {
        return new RuleCoding(name, channel, plan::apply);
    }

    /**
     * Prepares the rule for a channel and two lengths. Make the {@link Plan}s here, so that rounds allocate nothing.
     *
     * @throws DeclinedException if the rule does not fit the channel or the lengths
     */
    SplitRule rule(Channel channel, Lengths lengths);

    @Override
    default Protocol prepare(Channel channel, Lengths lengths) {
        PublicMoves.requireForCoding(channel);
        return new SplitProtocol(name(), channel, lengths, rule(channel, lengths));
    }
}
