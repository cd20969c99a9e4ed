package dev.deuce.core.limits.worstcase;

import static dev.deuce.core.internal.Logarithms.LN_2;
import static dev.deuce.core.internal.Logarithms.log2;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * One step of the recurrence for {@code M(T, s)}, the most that the product of both candidate counts can be if
 * {@code T} rounds are to resolve them from state {@code s}: the largest {@code (sum a_i)(sum b_j)} with every
 * {@code a_i b_j <= M(T - 1, next(s, i, j))}.
 *
 * <p>In logarithms that is a convex function on a polyhedron, so it is largest at a vertex. At a vertex, tight
 * constraints tie every {@code b_j} in use to the first one through a tree, and all such trees are tried.
 */
public final class ProductStep {
    /** The most moves a side for which the trees are few enough. */
    public static final int MAX_MOVES = 4;

    // Raising a tiny limit keeps the result an upper bound, and keeps chains of ratios within a double.
    private static final double LEAST_LOG = -200;

    private final Channel channel;
    private final Side narrow;
    private final double[][] limit;
    private final double[] counts;
    // Each tree lists a root, then pairs of a move and the earlier move that it is tied to.
    private final List<int[]> trees = new ArrayList<>();
    private long work;

    ProductStep(Channel channel) {
        this.channel = channel;
        narrow = channel.moves(Side.A).size() < channel.moves(Side.B).size() ? Side.A : Side.B;
        counts = new double[channel.moves(narrow).size()];
        limit = new double[channel.moves(narrow.peer()).size()][counts.length];
        if (exact(channel)) {
            Set<Set<Integer>> seen = new HashSet<>();
            for (int root = 0; root < counts.length; root++) {
                grow(new int[] {root}, Set.of(-1 - root), seen);
            }
        }
    }

    /** Tells whether steps are exact on a channel. On others they count pairs, which gives a weaker upper bound. */
    public static boolean exact(Channel channel) {
        return channel.moves(Side.A).size() <= MAX_MOVES
                && channel.moves(Side.B).size() <= MAX_MOVES;
    }

    private void grow(int[] tree, Set<Integer> edges, Set<Set<Integer>> seen) {
        if (!seen.add(edges)) {
            return;
        }
        trees.add(tree);
        for (int move = tree[0] + 1; move < counts.length; move++) {
            int child = move;
            if (Arrays.stream(tree).noneMatch(member -> member == child)) {
                for (int parent : tree) {
                    int[] larger = Arrays.copyOf(tree, tree.length + 2);
                    larger[tree.length] = child;
                    larger[tree.length + 1] = parent;
                    Set<Integer> more = new HashSet<>(edges);
                    more.add(child * MAX_MOVES + parent);
                    grow(larger, more, seen);
                }
            }
        }
    }

    /** The table entries and vertices evaluated so far. */
    long work() {
        return work;
    }

    /** Takes and returns log2 of {@code M}, rounded upwards; the state must allow a pair. */
    double next(int state, double[] logs) {
        double top = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < limit.length; i++) {
            for (int j = 0; j < counts.length; j++) {
                int next = channel.next(state, narrow, j, i);
                limit[i][j] = next == Channel.FORBIDDEN ? Double.NEGATIVE_INFINITY : logs[next];
                top = Math.max(top, limit[i][j]);
            }
        }
        double pairs = 0;
        for (double[] row : limit) {
            for (int j = 0; j < row.length; j++) {
                row[j] = Double.isInfinite(row[j]) ? 0 : StrictMath.exp(Math.max(row[j] - top, LEAST_LOG) * LN_2);
                pairs += row[j];
                work++;
            }
        }
        double best = trees.isEmpty() ? pairs : 0;
        for (int[] tree : trees) {
            Arrays.fill(counts, 0);
            counts[tree[0]] = 1;
            best = Math.max(best, bestVertex(tree, 1));
        }
        double result = top + log2(best);
        return result + 4 * Math.ulp(result) + 1e-14;
    }

    /** Ties the tree's further moves to their parents through each row in turn. */
    private double bestVertex(int[] tree, int from) {
        if (from == tree.length) {
            return product();
        }
        double best = 0;
        for (double[] row : limit) {
            if (row[tree[from]] > 0 && row[tree[from + 1]] > 0) {
                counts[tree[from]] = counts[tree[from + 1]] * (row[tree[from]] / row[tree[from + 1]]);
                best = Math.max(best, bestVertex(tree, from + 2));
            }
        }
        return best;
    }

    private double product() {
        work++;
        double wideSum = 0;
        for (double[] row : limit) {
            double most = Double.POSITIVE_INFINITY;
            for (int j = 0; j < counts.length; j++) {
                if (counts[j] > 0 && row[j] < most * counts[j]) {
                    most = row[j] / counts[j];
                }
            }
            wideSum += most;
        }
        double narrowSum = 0;
        for (double count : counts) {
            narrowSum += count;
        }
        return wideSum * narrowSum;
    }
}
