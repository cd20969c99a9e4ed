package dev.deuce.codings.split;

import dev.deuce.codings.interval.Partition;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;

/**
 * Lays a plan out as one array for one side, so that a round follows no pointer and has no loop. It serves channels with
 * up to {@link #MOVES} moves a side.
 *
 * <p>There is a row for each state and own move, and in it an entry for each move of the peer. The entry holds all that
 * is needed to receive that move and then to choose the next own one. Pairs that the plan never plays have an empty part.
 *
 * @param leastOwnRange the least range of the own candidates for which the entries are exact
 * @param leastPeerRange the same for the peer
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared or changed.
record FlatPlanTable(long[] entries, long leastOwnRange, long leastPeerRange) {
    static final int MOVES = 3;

    // The fields of an entry: the peer's part, the inner edges of the own next split, and the next state's first row.
    static final int PEER_FROM = 0;
    static final int PEER_TO = 1;
    static final int OWN_SECOND = 2;
    static final int OWN_THIRD = 3;
    static final int NEXT_ROWS = 4;

    static final int ENTRY = 5;
    // Three entries, padded to a power of two.
    static final int ROW = 16;

    static boolean fits(Channel channel) {
        return channel.moves(Side.A).size() <= MOVES && channel.moves(Side.B).size() <= MOVES;
    }

    static int row(int state, int ownMove) {
        return (state * MOVES + ownMove) * ROW;
    }

    static int state(int row) {
        return row / ROW / MOVES;
    }

    static int ownMove(int row) {
        return row / ROW % MOVES;
    }

    static FlatPlanTable of(Plan plan, Side side) {
        Channel channel = plan.channel();
        long[] table = new long[row(channel.states().size(), 0)];
        long leastOwn = 1;
        long leastPeer = 1;
        for (int state = 0; state < channel.states().size(); state++) {
            for (int move = 0; move < channel.moves(side).size(); move++) {
                for (int peerMove = 0; peerMove < channel.moves(side.peer()).size(); peerMove++) {
                    int next = channel.next(state, side, move, peerMove);
                    if (next != Channel.FORBIDDEN) {
                        int entry = row(state, move) + peerMove * ENTRY;
                        Partition peer = plan.partition(state, side.peer());
                        table[entry + PEER_FROM] = peer.fractionBefore(peerMove);
                        table[entry + PEER_TO] = peer.fractionBefore(peerMove + 1);
                        table[entry + OWN_SECOND] = plan.partition(next, side).fractionBefore(1);
                        table[entry + OWN_THIRD] = plan.partition(next, side).fractionBefore(2);
                        table[entry + NEXT_ROWS] = row(next, 0);
                        leastOwn =
                                Math.max(leastOwn, plan.partition(state, side).leastRoundedDownRange());
                        leastPeer = Math.max(leastPeer, peer.leastRoundedDownRange());
                    }
                }
            }
        }
        return new FlatPlanTable(table, leastOwn, leastPeer);
    }
}
