package dev.deuce.codings.split;

import dev.deuce.core.channel.Channel;
import java.util.Arrays;

/**
 * The proportions in which one side's candidates are divided among its moves. Weights are immutable.
 *
 * <p>The parts lie in the order of the moves, and each edge between two is rounded to the nearest candidate. If that
 * would leave two or more candidates all in one part although another move has weight, the second heaviest move gets
 * one of them. So a split among two or more moves always makes progress.
 */
public final class Weights {
    /** The largest sum of weights. */
    public static final int MAX_TOTAL = 1 << 30;

    private final int[] weights;
    // edges[m] / 2^62 is the fraction of the candidates that lie before the part of move m.
    private final long[] edges;
    private final int heaviest;
    private final int runnerUp;
    // Only ranges up to this one can fall into the heaviest part whole.
    private final long stallLimit;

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
        stallLimit = runnerUp < 0 ? 0 : total / (total - weights[heaviest]) + 1;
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

    /** These weights with exactly one entry for each of a side's moves. */
    Weights fittedTo(int moves) {
        for (int move = moves; move < weights.length; move++) {
            if (weights[move] > 0) {
                throw new IllegalArgumentException(
                        "the weights " + this + " name more than the " + moves + " moves of their side");
            }
        }
        return moves == weights.length ? this : new Weights(Arrays.copyOf(weights, moves));
    }

    int moves() {
        return edges.length - 1;
    }

    /** Where the part of a move begins in a range; the part ends where that of the next move begins. */
    long edge(long range, int move) {
        return range > stallLimit ? nearest(range, move) : edgeOfFew(range, move);
    }

    /** The move whose part of a range holds an offset. Counting the edges needs no unpredictable branch. */
    int moveHolding(long range, long offset) {
        int move = 0;
        for (int next = 1; next < edges.length - 1; next++) {
            move += (int) ((edge(range, next) - offset - 1) >>> 63);
        }
        return move;
    }

    /** The product is twice the edge, rounded down; it fits because the range is below 2^59. */
    private long nearest(long range, int move) {
        return (Math.multiplyHigh(range << 3, edges[move]) + 1) >> 1;
    }

    private long edgeOfFew(long range, int move) {
        if (range == 1 || nearest(range, heaviest + 1) - nearest(range, heaviest) < range) {
            return nearest(range, move);
        }
        return (move > heaviest ? range - 1 : 0) + (move > runnerUp ? 1 : 0);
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
