package dev.deuce.codings.subdivision.search;

import static dev.deuce.core.internal.transcript.Sides.index;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;

/** A channel with one state, or the post, as the search sees it: which pairs are allowed, and which sound alike. */
public final class Table {
    /** A post is a round on a channel that shows each side its peer's bit. */
    public static final Table POST = new Table(Channels.adder());

    private final Channel channel;
    // By side, own move and signal: the set of the peer's moves that are allowed and give that signal.
    private final int[][][] peerMoves = new int[2][][];

    public Table(Channel channel) {
        this.channel = channel;
        for (Side side : Side.values()) {
            int[][] sets = new int[moves(side)][channel.signals(side).size()];
            for (int move = 0; move < sets.length; move++) {
                for (int peerMove = 0; peerMove < moves(side.peer()); peerMove++) {
                    if (channel.next(channel.start(), side, move, peerMove) != Channel.FORBIDDEN) {
                        sets[move][channel.heard(side, move, peerMove)] |= 1 << peerMove;
                    }
                }
            }
            peerMoves[index(side)] = sets;
        }
    }

    public int moves(Side side) {
        return channel.moves(side).size();
    }

    /** Returns, by signal, the set of the peer's moves that a side hears as that when it plays a move. */
    public int[] soundingAlike(Side side, int move) {
        return peerMoves[index(side)][move];
    }

    /** Tells whether two labellings play an allowed pair in each of some cells. */
    public boolean allows(long cells, Labelling a, Labelling b) {
        for (int moveA = 0; moveA < a.choices(); moveA++) {
            for (int moveB = 0; moveB < b.choices(); moveB++) {
                if ((cells & a.cellsWith(moveA) & b.cellsWith(moveB)) != 0
                        && channel.next(channel.start(), moveA, moveB) == Channel.FORBIDDEN) {
                    return false;
                }
            }
        }
        return true;
    }
}
