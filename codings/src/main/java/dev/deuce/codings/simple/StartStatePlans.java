package dev.deuce.codings.simple;

import dev.deuce.codings.split.Plan;
import dev.deuce.codings.split.Split;
import dev.deuce.codings.split.Weights;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Makes plans that send in the start state (the level score of a match), and elsewhere take the shortest way back. */
final class StartStatePlans {
    private static final int UNREACHABLE = -1;

    private final Channel channel;
    private final int[] distance;

    StartStatePlans(Channel channel) {
        this.channel = channel;
        BitSet start = new BitSet();
        start.set(channel.start());
        this.distance = channel.distancesTo(start);
    }

    /** The plan with an even split among so many moves in the start state, and elsewhere a silent step back. */
    Plan plan(int movesA, int movesB) {
        Split atStart = evenSplit(movesA, movesB);
        return Plan.of(channel, state -> state == channel.start() ? atStart : silentStep(state));
    }

    /** The plan in which each side that has a message splits among so many moves in the start state. */
    Plan plan(int moves, Lengths lengths) {
        return plan(lengths.a() > 0 ? moves : 1, lengths.b() > 0 ? moves : 1);
    }

    /** Changes a plan so that, where it can, a sender chooses evenly between stepping back and staying put. */
    Plan withFairBit(Plan plan, Side sender) {
        return Plan.of(channel, state -> {
            if (distance[state] > 0) {
                int[] step = stepBack(state, sender);
                for (int stay = 0; stay < channel.moves(sender).size(); stay++) {
                    if (channel.next(state, sender, stay, step[1]) == state) {
                        return Split.of(sender, Weights.evenly(step[0], stay), Weights.evenly(step[1]));
                    }
                }
            }
            return plan.split(state);
        });
    }

    private Split silentStep(int state) {
        if (distance[state] == UNREACHABLE) {
            return Split.still(channel, state);
        }
        int[] step = stepBack(state, Side.A);
        return new Split(Weights.evenly(step[0]), Weights.evenly(step[1]));
    }

    /** The first pair, as a side's move and its peer's, that gets nearer to the start state. */
    private int[] stepBack(int state, Side side) {
        for (int move = 0; move < channel.moves(side).size(); move++) {
            for (int peerMove = 0; peerMove < channel.moves(side.peer()).size(); peerMove++) {
                int next = channel.next(state, side, move, peerMove);
                if (next != Channel.FORBIDDEN && distance[next] == distance[state] - 1) {
                    return new int[] {move, peerMove};
                }
            }
        }
        throw new AssertionError("a state at a positive distance has a nearer successor");
    }

    private Split evenSplit(int movesA, int movesB) {
        Split split = extend(new int[movesA], 0, -1L, movesB);
        if (split == null) {
            throw new DeclinedException("it needs " + movesA + " by " + movesB
                    + " pairs of moves in the start state that are all allowed and have a way back to it");
        }
        return split;
    }

    /** Picks A's moves in order, while enough of B's moves (a bit each) go with all those picked. */
    private @Nullable Split extend(int[] rows, int picked, long columns, int movesB) {
        if (picked == rows.length) {
            int[] first =
                    BitSet.valueOf(new long[] {columns}).stream().limit(movesB).toArray();
            return new Split(Weights.evenly(rows), Weights.evenly(first));
        }
        for (int row = picked == 0 ? 0 : rows[picked - 1] + 1;
                row < channel.moves(Side.A).size();
                row++) {
            long shared = columns & columnsWithWayBack(row);
            if (Long.bitCount(shared) >= movesB) {
                rows[picked] = row;
                Split split = extend(rows, picked + 1, shared, movesB);
                if (split != null) {
                    return split;
                }
            }
        }
        return null;
    }

    private long columnsWithWayBack(int moveA) {
        long columns = 0;
        for (int moveB = 0; moveB < channel.moves(Side.B).size(); moveB++) {
            int next = channel.next(channel.start(), moveA, moveB);
            if (next != Channel.FORBIDDEN && distance[next] != UNREACHABLE) {
                columns |= 1L << moveB;
            }
        }
        return columns;
    }
}
