package dev.deuce.simulator.audit;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Walk;

/** The moves that one side can play in a walk's coming round. It is refilled for each walk, to spare the allocation. */
final class PossibleMoves {
    private final Side side;
    private final int[] moves;
    private final double[] shares;
    private int count;

    PossibleMoves(Channel channel, Side side) {
        this.side = side;
        moves = new int[channel.moves(side).size()];
        shares = new double[moves.length];
    }

    void read(Walk walk) {
        count = 0;
        for (int move = 0; move < moves.length; move++) {
            double share = walk.share(side, move);
            if (share > 0) {
                moves[count] = move;
                shares[count++] = share;
            }
        }
        if (count == 0) {
            throw new IllegalStateException("no move of side " + side + " has a share");
        }
    }

    int count() {
        return count;
    }

    int move(int branch) {
        return moves[branch];
    }

    double share(int branch) {
        return shares[branch];
    }
}
