package dev.deuce.codings.resilient.reverse;

import dev.deuce.core.automaton.BranchingComponents;
import dev.deuce.core.automaton.Exploration;
import dev.deuce.core.automaton.Transitions;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the sequences of one side that are safe against all that a constraint allows its peer. This is a subset construction: a
 * state is the set of all pairs of a channel's state and the peer's that the side's own moves leave possible. What lies beyond
 * a number of sets is forbidden, which is safe too.
 */
final class BestResponse {
    private final Channel channel;
    private final BitSet from;
    private long steps;

    /** Takes the states in which the channel may be at first. */
    BestResponse(Channel channel, BitSet from) {
        this.channel = channel;
        this.from = from;
    }

    /** Returns the work of all calls so far. */
    long steps() {
        return steps;
    }

    /** Returns the part of the response that can carry bits for ever. It may have no states. */
    Transitions of(Side side, Set<Integer> usable, Transitions peer, int mostSets) {
        BitSet first = new BitSet();
        from.stream().forEach(state -> first.set(state * peer.states()));
        List<BitSet> sets = new ArrayList<>(List.of(first));
        Map<BitSet, Integer> numbers = new HashMap<>(Map.of(first, 0));
        Transitions all = Exploration.from(0, channel.moves(side).size(), (number, move) -> {
            BitSet next = usable.contains(move) ? after(sets.get((int) number), side, move, peer) : null;
            if (next != null && sets.size() < mostSets && numbers.putIfAbsent(next, sets.size()) == null) {
                sets.add(next);
            }
            return next == null ? Transitions.FORBIDDEN : numbers.getOrDefault(next, Transitions.FORBIDDEN);
        });
        return all.restrictedTo(new BranchingComponents(all)::leadsToOne).minimal();
    }

    private @Nullable BitSet after(BitSet pairs, Side side, int move, Transitions peer) {
        BitSet next = new BitSet();
        for (int pair = pairs.nextSetBit(0); pair >= 0; pair = pairs.nextSetBit(pair + 1)) {
            steps += peer.symbols();
            for (int peerMove = 0; peerMove < peer.symbols(); peerMove++) {
                int ofPeer = peer.next(pair % peer.states(), peerMove);
                if (ofPeer != Transitions.FORBIDDEN) {
                    int state = channel.next(pair / peer.states(), side, move, peerMove);
                    if (state == Channel.FORBIDDEN) {
                        return null;
                    }
                    next.set(state * peer.states() + ofPeer);
                }
            }
        }
        steps += next.size() / Long.SIZE;
        return next;
    }
}
