package dev.deuce.codings.split;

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
    public static final int MAX_TOTAL = 1 << 30;

    private final int[] weights;
    private final long[] edges;
    private final int heaviest;
    private final int runnerUp;

    private Weights(int[] weights) {
        long total = 0;
        for (int weight : weights) {
            if (weight < 0) {
                throw new IllegalArgumentException("a weight is negative: " + Arrays.toString(weights));
            }
            total += weight;
        }
        if (total == 0 || total > MAX_TOTAL) {
            throw new IllegalArgumentException("weights must sum to between 1 and " + MAX_TOTAL + ", not " + total);
        }
        this.weights = weights;
        edges = new long[weights.length + 1];
        long before = 0;
        for (int move = 0; move < weights.length; move++) {
            before += weights[move];
            // Long division in two steps of 31 bits.
            long high = (before << 31) / total;
            long rest = (before << 31) % total;
            edges[move + 1] = (high << 31) + (rest << 31) / total;
        }
        heaviest = heaviestBut(weights, -1);
        runnerUp = heaviestBut(weights, heaviest);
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

    /** The fraction of the candidates that lie before the part of a move, in units of 2^-62. */
    long fractionBefore(int move) {
        return edges[Math.min(move, weights.length)];
    }

    /** A fraction of an ample range, rounded down. The shift fits, as the range is below 2^61. */
    static long ofAmple(long range, long fraction) {
        return Math.multiplyHigh(range << 2, fraction);
    }

    private static long nearest(long range, long fraction) {
        return (ofAmple(2 * range, fraction) + 1) >> 1;
    }

    /** Where the part of a move begins in a range; the part ends where that of the next move begins. */
    long edge(long range, int move) {
        if (range >= Candidates.AMPLE) {
            return ofAmple(range, fractionBefore(move));
        }
        boolean stalls = runnerUp >= 0
                && range > 1
                && nearest(range, edges[heaviest + 1]) - nearest(range, edges[heaviest]) == range;
        if (stalls) {
            return (move > heaviest ? range - 1 : 0) + (move > runnerUp ? 1 : 0);
        }
        return nearest(range, fractionBefore(move));
    }

    /**
     * Returns how many of some candidates play a move; 0 if there is no such move.
     *
     * @param range the number of candidates, from 1 to below 2^61
     */
    public long part(long range, int move) {
        return move < 0 || move >= weights.length ? 0 : edge(range, move + 1) - edge(range, move);
    }

    private static int heaviestBut(int[] weights, int excluded) {
        int best = -1;
        for (int move = 0; move < weights.length; move++) {
            if (move != excluded && weights[move] > (best < 0 ? 0 : weights[best])) {
                best = move;
            }
        }
        return best;
    }

    @Override
    public String toString() {
        return Arrays.toString(weights);
    }
}
