package dev.deuce.codings.split;

import dev.deuce.codings.interval.Partition;
import dev.deuce.core.channel.Channel;
import java.util.Arrays;

/**
 * The proportions in which one side's candidates are divided among its moves. Weights are immutable.
 *
 * <p>The parts lie in the order of the moves. Among fewer than 2^32 candidates each edge between two parts is rounded to
 * nearest; if that would leave two or more candidates all in one part although another move has weight, the second
 * heaviest move gets one of them. So a split among two or more moves always makes progress. Among more candidates,
 * where rounding costs next to nothing, edges are rounded down, and every move with weight gets a part.
 */
public final class Weights {
    /** The largest sum of weights. */
    public static final int MAX_TOTAL = Partition.MAX_TOTAL;

    private final int[] weights;
    private final Partition partition;

    private Weights(int[] weights) {
        this.weights = weights;
        partition = new Partition(weights);
    }

    /**
     * Returns one weight for each move, in the channel's order. A move with weight 0, or left out at the end, is never
     * played.
     *
     * @throws IllegalArgumentException if a weight is negative, or the sum is 0 or above {@link #MAX_TOTAL}
     */
    public static Weights of(int... weights) {
        return new Weights(weights.clone());
    }

    /**
     * Returns equal weights for the listed moves. A side with a single move holds still and sends nothing.
     *
     * @throws IllegalArgumentException if no move is listed, or one that no channel has
     */
    public static Weights evenly(int... moves) {
        int[] weights = new int[Channel.MAX_MOVES];
        int used = 0;
        for (int move : moves) {
            if (move < 0 || move >= weights.length) {
                throw new IllegalArgumentException("there is no move number " + move);
            }
            weights[move] = 1;
            used = Math.max(used, move + 1);
        }
        return new Weights(Arrays.copyOf(weights, used));
    }

    /** Returns the weight of a move. */
    public int weight(int move) {
        return move < weights.length ? weights[move] : 0;
    }

    /** The last move that has weight. */
    int lastMove() {
        int move = weights.length - 1;
        while (weights[move] == 0) {
            move--;
        }
        return move;
    }

    Partition partition() {
        return partition;
    }

    @Override
    public String toString() {
        return Arrays.toString(weights);
    }
}
