package dev.deuce.codings.resilient;

import dev.deuce.codings.concatenation.BlindCode;
import dev.deuce.codings.concatenation.Codebook;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.limits.graph.Components;
import dev.deuce.core.limits.graph.WorkBudget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Decides where a side can send blindly at all. That needs a diamond (as in Lind and Marcus, 1995): two sequences of its
 * moves that lead, against the same moves of its peer, from one state to one other within a strongly connected component.
 * A breadth-first search over pairs of states finds the shortest, in time quadratic in the states at worst.
 */
final class DiamondSearch {
    private static final long MOST_STEPS = 200_000_000;
    private static final int MOST_PAIRS = 2_000_000;

    /** A code of two blocks that both lead from a state back to it. */
    record Diamond(int state, BlindCode code) {}

    /** Two states that the side has reached from one origin, and the round that led to them. */
    private record Node(
            int origin,
            int first,
            int second,
            int firstMove,
            int secondMove,
            int peerMove,
            @Nullable Node before) {}

    private final Channel channel;
    private final Side side;
    private final Components components;
    private final Deque<Node> open = new ArrayDeque<>();
    private final Set<Integer> seen = new HashSet<>();
    private final Map<Integer, Diamond> byComponent = new TreeMap<>();
    private long steps;

    private DiamondSearch(Channel channel, Side side) {
        this.channel = channel;
        this.side = side;
        components = new Components(channel, new WorkBudget(channel, Double.POSITIVE_INFINITY));
    }

    /**
     * Returns a diamond for each reachable component that has one.
     *
     * @throws DeclinedException if the search is too large to be finished
     */
    static List<Diamond> all(Channel channel, Side side) {
        return new DiamondSearch(channel, side).run();
    }

    private List<Diamond> run() {
        for (int state = 0; state < channel.states().size(); state++) {
            if (components.depthOfState(state) >= 0) {
                open.add(new Node(state, state, state, 0, 0, 0, null));
            }
        }
        while (!open.isEmpty()) {
            if (steps > MOST_STEPS || seen.size() > MOST_PAIRS) {
                throw new DeclinedException(
                        "the search for a blind code of side " + side + " on " + channel + " is too large");
            }
            expand(open.remove());
        }
        return List.copyOf(byComponent.values());
    }

    private void expand(Node node) {
        int component = components.componentOf(node.origin());
        int moves = channel.moves(side).size();
        for (int peerMove = 0;
                peerMove < channel.moves(side.peer()).size() && !byComponent.containsKey(component);
                peerMove++) {
            for (int pair = 0; pair < moves * moves; pair++, steps++) {
                int first = channel.next(node.first(), side, pair / moves, peerMove);
                int second = channel.next(node.second(), side, pair % moves, peerMove);
                boolean differs = node.before() != null || pair / moves != pair % moves;
                if (differs && isIn(component, first) && isIn(component, second)) {
                    Node next = new Node(node.origin(), first, second, pair / moves, pair % moves, peerMove, node);
                    if (first == second) {
                        byComponent.computeIfAbsent(component, any -> closed(next));
                    } else if (seen.add(first * Channel.MAX_STATES + second)) {
                        open.add(next);
                    }
                }
            }
        }
    }

    private boolean isIn(int component, int state) {
        return state != Channel.FORBIDDEN && components.componentOf(state) == component;
    }

    /** Adds the way back from where the two sequences meet to their origin. */
    private Diamond closed(Node end) {
        BitSet origin = new BitSet();
        origin.set(end.origin());
        Path back = Path.shortest(channel, end.first(), channel.distancesTo(origin));
        List<Integer> first = new ArrayList<>(back.of(side));
        List<Integer> second = new ArrayList<>(back.of(side));
        List<Integer> peer = new ArrayList<>(back.of(side.peer()));
        for (Node node = end; node.before() != null; node = node.before()) {
            first.add(0, node.firstMove());
            second.add(0, node.secondMove());
            peer.add(0, node.peerMove());
        }
        Codebook sending = new Codebook(2, List.of(first, second));
        Codebook silent = Codebook.silent(peer);
        return new Diamond(
                end.origin(), side == Side.A ? new BlindCode(sending, silent) : new BlindCode(silent, sending));
    }
}
