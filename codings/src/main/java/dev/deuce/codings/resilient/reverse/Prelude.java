package dev.deuce.codings.resilient.reverse;

import dev.deuce.codings.concatenation.BlindCode;
import dev.deuce.codings.concatenation.Codebook;
import dev.deuce.codings.concatenation.Stage;
import dev.deuce.core.channel.Channel;
import java.util.BitSet;
import java.util.List;

/**
 * What comes before the walks of a {@link ReverseConcatenation}. It is verified to be safe.
 *
 * @param path the fixed moves of A and of B, which may be none
 * @param settling the blocks without digits that follow the parity, to narrow down the channel's state
 * @param states those in which the channel may then be
 */
public record Prelude(List<List<Integer>> path, BlindCode code, int settling, BitSet states) {
    private static final int MOST_SETTLING = 16;

    /** Takes a stage of fixed moves or none, and then the stage whose code is to carry the parity. */
    public static Prelude of(Channel channel, List<Stage> stages) {
        BitSet states = new BitSet();
        states.set(channel.start());
        List<List<Integer>> path = List.of(List.of(), List.of());
        if (stages.size() > 1) {
            BlindCode fixed = stages.get(0).code();
            states = fixed.statesAfter(channel, states, false);
            path = List.of(fixed.a().blocks().get(0), fixed.b().blocks().get(0));
        }
        BlindCode code = stages.get(stages.size() - 1).code();
        BlindCode filler = new BlindCode(
                Codebook.silent(code.a().blocks().get(0)),
                Codebook.silent(code.b().blocks().get(0)));
        states = code.statesAfter(channel, states, true);
        Prelude best = new Prelude(path, code, 0, states);
        for (int blocks = 1; blocks <= MOST_SETTLING; blocks++) {
            states = filler.statesAfter(channel, states, false);
            best = states.cardinality() < best.states.cardinality() ? new Prelude(path, code, blocks, states) : best;
        }
        return best;
    }

    /** Returns its rounds with so many blocks of parity. */
    public long rounds(long blocks) {
        return path.get(0).size() + (blocks + settling) * code.a().rounds();
    }
}
