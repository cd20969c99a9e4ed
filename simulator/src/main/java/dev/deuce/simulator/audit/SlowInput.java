package dev.deuce.simulator.audit;

import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Walk;
import dev.deuce.simulator.plugin.guard.CodingException;
import java.util.Optional;

/**
 * Inputs that a search puts forward and the referee has yet to confirm.
 *
 * @param rounds what the search counted
 * @param effort see {@link WorstCase#effort}
 * @param defect why the search stopped early at these inputs, if it did
 */
record SlowInput(Bits a, Bits b, long rounds, long effort, Optional<String> defect) {
    /** The inputs behind a walk that is done, or that has used up the round cap. */
    static SlowInput at(Walk walk, long effort) {
        Optional<String> defect = walk.done() ? Optional.empty() : Optional.of("the walk does not end");
        return new SlowInput(walk.message(Side.A), walk.message(Side.B), walk.rounds(), effort, defect);
    }

    /** Inputs that lead to where a walk threw. */
    static SlowInput thrown(Walk walk, long effort, RuntimeException cause) {
        return new SlowInput(walk.message(Side.A), walk.message(Side.B), walk.rounds(), effort, threw(cause));
    }

    /** Messages of zeros, for a walk that threw before it could name any inputs. */
    static SlowInput thrown(Lengths lengths, RuntimeException cause) {
        return new SlowInput(Bits.zeros(lengths.a()), Bits.zeros(lengths.b()), 0, 0, threw(cause));
    }

    private static Optional<String> threw(RuntimeException cause) {
        return Optional.of(cause instanceof CodingException failure ? failure.reason() : "the walk threw " + cause);
    }
}
