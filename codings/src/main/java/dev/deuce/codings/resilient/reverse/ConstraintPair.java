package dev.deuce.codings.resilient.reverse;

import dev.deuce.core.automaton.Transitions;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/** A constraint on the moves of each side. Neither has a dead end. */
public record ConstraintPair(Transitions a, Transitions b) {
    static ConstraintPair of(Side side, Transitions own, Transitions ofPeer) {
        return side == Side.A ? new ConstraintPair(own, ofPeer) : new ConstraintPair(ofPeer, own);
    }

    public Transitions of(Side side) {
        return side == Side.A ? a : b;
    }

    /**
     * Visits the product of the channel and both constraints, from some states of the channel.
     *
     * @throws IllegalArgumentException if a pair of moves on the way is forbidden
     */
    void verify(Channel channel, BitSet from) {
        record Triple(int state, int ofA, int ofB) {}
        Deque<Triple> open = new ArrayDeque<>();
        from.stream().forEach(state -> open.add(new Triple(state, 0, 0)));
        Set<Triple> seen = new HashSet<>(open);
        while (!open.isEmpty()) {
            Triple here = open.remove();
            for (int pair = 0; pair < a.symbols() * b.symbols(); pair++) {
                int moveA = pair / b.symbols();
                int moveB = pair % b.symbols();
                Triple next = new Triple(
                        channel.next(here.state, moveA, moveB), a.next(here.ofA, moveA), b.next(here.ofB, moveB));
                if (next.ofA == Transitions.FORBIDDEN || next.ofB == Transitions.FORBIDDEN) {
                    continue;
                }
                if (next.state == Channel.FORBIDDEN) {
                    throw new IllegalArgumentException(
                            "the constraints are not safe: they allow the moves " + moveA + " and " + moveB
                                    + " in the state '" + channel.states().get(here.state) + "'");
                }
                if (seen.add(next)) {
                    open.add(next);
                }
            }
        }
    }
}
