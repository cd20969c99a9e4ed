package dev.deuce.codings.split;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.ChannelBuilder;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import java.util.List;

/** Turns a bare rule into a protocol. */
final class Rules {
    /** One state, in which all pairs of four moves are allowed. */
    static final Channel FREE = free("w", "x", "y", "z");

    /** The same with three moves, which players run from a flat table. */
    static final Channel NARROW = free("x", "y", "z");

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
        return protocol(FREE, lengths, plan(FREE, weights));
    }

    static Plan plan(Channel channel, int... weights) {
        return Plan.of(channel, state -> new Split(Weights.of(weights), Weights.of(weights)));
    }

    private static Channel free(String... names) {
        List<String> moves = List.of(names);
        ChannelBuilder builder = Channel.builder("free", moves, moves, List.of("only"));
        moves.forEach(a -> moves.forEach(b -> builder.allow("only", a, b, "only")));
        return builder.build();
    }
}
