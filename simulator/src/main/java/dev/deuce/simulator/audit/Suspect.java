package dev.deuce.simulator.audit;

import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Walk;
import dev.deuce.simulator.match.CodingException;
import java.util.Optional;

/**
 * Inputs that a search puts forward and the referee has yet to confirm.
 *
 * @param rounds what the search counted
 * @param effort see {@link WorstCase#effort}
 * @param defect why the search stopped early at these inputs, if it did
 */
record Suspect(Bits a, Bits b, long rounds, long effort, Optional<String> defect) {
    /** The inputs behind a walk that is done, or that has used up the round cap. */
    static Suspect at(Walk walk, long effort) {
        Optional<String> defect = walk.done() ? Optional.empty() : Optional.of("the walk does not end");
        return new Suspect(walk.message(Side.A), walk.message(Side.B), walk.rounds(), effort, defect);
    }

    /** Inputs that lead to where a walk threw. */
    static Suspect thrown(Walk walk, long effort, RuntimeException cause) {
        return new Suspect(walk.message(Side.A), walk.message(Side.B), walk.rounds(), effort, threw(cause));
    }

    /** Stands in where a walk cannot name any inputs. */
    static Suspect thrown(Lengths lengths, RuntimeException cause) {
        return new Suspect(Bits.zeros(lengths.a()), Bits.zeros(lengths.b()), 0, 0, threw(cause));
    }

    Suspect withEffort(long total) {
        return new Suspect(a, b, rounds, total, defect);
    }

    private static Optional<String> threw(RuntimeException cause) {
        return Optional.of(cause instanceof CodingException failure ? failure.reason() : "the walk threw " + cause);
    }
}
