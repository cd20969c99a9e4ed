package dev.deuce.codings.split;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.ChannelBuilder;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import java.util.List;

/** Turns a bare rule into a protocol. */
final class Rules {
    /** One state, in which all pairs of four moves are allowed. */
    static final Channel FREE = free();

    private Rules() {}

    private record Fixed(SplitRule rule) implements SplitCoding {
        @Override
        public String name() {
            return "fixed";
        }

        @Override
        public SplitRule rule(Channel channel, Lengths lengths) {
            return rule;
        }
    }

    static Protocol protocol(Channel channel, Lengths lengths, SplitRule rule) {
        return new Fixed(rule).prepare(channel, lengths);
    }

    /** Both sides split in the same way in every round of the free channel. */
    static Protocol constant(Lengths lengths, int... weights) {
        Split split = Split.of(FREE, 0, Weights.of(weights), Weights.of(weights));
        return protocol(FREE, lengths, now -> split);
    }

    private static Channel free() {
        List<String> moves = List.of("w", "x", "y", "z");
        ChannelBuilder builder = Channel.builder("free", moves, moves, List.of("only"));
        moves.forEach(a -> moves.forEach(b -> builder.allow("only", a, b, "only")));
        return builder.build();
    }
}
