package dev.deuce.core.limits.capacity;

import static dev.deuce.core.internal.Logarithms.log2;

import dev.deuce.core.channel.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Upper bounds on the maximum of a {@link RoundObjective}, which climbing alone cannot give; docs/proofs.md has the proofs.
 *
 * <p>With one side's best reply put in, the objective is an entropy plus a convex function of the other side's
 * distribution. If the whole is concave, one tangent plane bounds it. Otherwise branch and bound over simplices does:
 * with the entropy replaced by a tangent plane, the objective is convex and so largest at a corner. Its cost can grow
 * exponentially with the moves, so it has a budget.
 */
final class Certifier {
    /** How near to the best known value a bound is pushed. */
    static final double TOLERANCE = 1e-8;

    private static final int SPLITS_PER_ROUND = 100_000;

    /** A corner of a simplex, with the convex part of the objective there. */
    private static final class Point {
        final double[] at;
        final double convex;

        Point(RoundObjective round, Side side, double[] at) {
            this.at = at;
            convex = round.reply(side.peer(), at, new double[round.size(side.peer())]);
        }
    }

    private record Simplex(List<Point> corners, double bound) {}

    // Work is counted in coordinates touched. When it runs out the bounds stay valid, but loose.
    private long budget = 200_000_000;

    /** An upper bound on the round's maximum; effort stops once it is down to {@code enough}. */
    double upperBound(RoundObjective round, double enough) {
        double ceiling = round.ceiling();
        if (ceiling <= enough) {
            return ceiling;
        }
        double weight = round.weight(Side.A);
        if (weight > 0 && weight < 1 && round.concave()) {
            double tangent = byTangent(round);
            return tangent <= enough ? tangent : Math.min(tangent, byBranching(round, enough));
        }
        return byBranching(round, enough);
    }

    private static double byTangent(RoundObjective round) {
        double[] before = round.scores(Side.A, round.search(false).q);
        double[] p = new double[before.length];
        double bestReply = Entropy.softmax(before, round.weight(Side.A), p);
        double[] q = new double[round.size(Side.B)];
        round.reply(Side.B, p, q);
        double[] after = round.scores(Side.A, q);
        double best = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < p.length; i++) {
            // bestReply - before[i] is -w log p[i], even where p[i] underflows.
            best = Math.max(best, bestReply - before[i] + after[i]);
        }
        return best + round.weight(Side.B) * Entropy.of(q);
    }

    private double byBranching(RoundObjective round, double enough) {
        Side side = sideToBranchOn(round);
        int size = round.size(side);
        List<Point> corners = new ArrayList<>();
        double reached = Double.NEGATIVE_INFINITY;
        for (int move = 0; move < size; move++) {
            corners.add(new Point(round, side, Entropy.certain(size, move)));
            reached = Math.max(reached, corners.get(move).convex);
        }
        PriorityQueue<Simplex> open = new PriorityQueue<>(Comparator.comparingDouble(simplex -> -simplex.bound()));
        open.add(simplex(corners, round.weight(side)));
        for (int splits = 0; splits < SPLITS_PER_ROUND && budget > 0; splits++) {
            if (open.element().bound() <= Math.max(enough, reached + TOLERANCE)) {
                break;
            }
            budget -= (long) size * size * size;
            List<Point> parent = open.remove().corners();
            int[] edge = longestEdge(parent);
            double[] middle = new double[size];
            Arrays.setAll(middle, i -> (parent.get(edge[0]).at[i] + parent.get(edge[1]).at[i]) / 2);
            Point point = new Point(round, side, middle);
            reached = Math.max(reached, point.convex + round.weight(side) * Entropy.of(middle));
            for (int end : edge) {
                List<Point> half = new ArrayList<>(parent);
                half.set(end, point);
                open.add(simplex(half, round.weight(side)));
            }
        }
        return open.element().bound();
    }

    /** A side without weight needs no branching at all; otherwise fewer dimensions are cheaper. */
    private static Side sideToBranchOn(RoundObjective round) {
        Side lighter = round.weight(Side.A) <= round.weight(Side.B) ? Side.A : Side.B;
        return round.weight(lighter) == 0 || round.size(lighter) <= round.size(lighter.peer())
                ? lighter
                : lighter.peer();
    }

    private static Simplex simplex(List<Point> corners, double weight) {
        int size = corners.size();
        double[] surprise = new double[size];
        for (int i = 0; i < size; i++) {
            double centre = 0;
            for (Point corner : corners) {
                centre += corner.at[i] / size;
            }
            surprise[i] = -log2(centre);
        }
        double bound = Double.NEGATIVE_INFINITY;
        for (Point corner : corners) {
            double crossEntropy = 0;
            for (int i = 0; i < size; i++) {
                crossEntropy += corner.at[i] * surprise[i];
            }
            bound = Math.max(bound, corner.convex + weight * crossEntropy);
        }
        return new Simplex(corners, bound);
    }

    /** Length is measured between square roots, which follows the entropy's curvature near the border. */
    private static int[] longestEdge(List<Point> corners) {
        int[] longest = {0, 1};
        double most = -1;
        for (int i = 0; i < corners.size(); i++) {
            for (int k = 0; k < i; k++) {
                double length = 0;
                for (int j = 0; j < corners.size(); j++) {
                    double step = Math.sqrt(corners.get(i).at[j]) - Math.sqrt(corners.get(k).at[j]);
                    length += step * step;
                }
                if (length > most) {
                    most = length;
                    longest = new int[] {i, k};
                }
            }
        }
        return longest;
    }
}
