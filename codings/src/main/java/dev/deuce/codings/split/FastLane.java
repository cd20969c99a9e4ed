package dev.deuce.codings.split;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import org.jspecify.annotations.Nullable;

/**
 * Lays a plan out as one flat table for one side, so that a round needs no pointer, loop or variable stride.
 * Channels with more than {@link #MOVES} moves a side are played from their
 * {@link Weights} instead, with the same result.
 *
 * <p>A state's row holds the {@link Weights#fractionBefore} of the side's moves, those of the peer's, and for each pair
 * of moves the index of the next row. Moves that a side lacks have empty parts.
 */
final class FastLane {
    static final int MOVES = 3;
    static final int PEER = MOVES + 1;
    static final int NEXT = 2 * PEER;
    static final int ROW = NEXT + MOVES * MOVES;

    private FastLane() {}

    static boolean fits(Channel channel) {
        return channel.moves(Side.A).size() <= MOVES && channel.moves(Side.B).size() <= MOVES;
    }

    static long[] table(Channel channel, @Nullable Split[] splits, Side side) {
        long[] table = new long[fits(channel) ? splits.length * ROW : 0];
        for (int row = 0; row < table.length; row += ROW) {
            Split split = splits[row / ROW];
            if (split == null) {
                continue;
            }
            for (int move = 0; move <= MOVES; move++) {
                table[row + move] = split.weights(side).fractionBefore(move);
                table[row + PEER + move] = split.weights(side.peer()).fractionBefore(move);
            }
            for (int move = 0; move < channel.moves(side).size(); move++) {
                for (int peerMove = 0; peerMove < channel.moves(side.peer()).size(); peerMove++) {
                    long next = channel.next(row / ROW, side, move, peerMove);
                    table[row + NEXT + move * MOVES + peerMove] = next * ROW;
                }
            }
        }
        return table;
    }
}
