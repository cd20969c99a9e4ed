package dev.deuce.codings.split;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.internal.transcript.PublicMoves;

/** A coding that is given by a {@link SplitRule}. The engine supplies the players, the walk and the fingerprint. */
public interface SplitCoding extends Coding {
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
