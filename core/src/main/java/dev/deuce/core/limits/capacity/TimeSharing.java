package dev.deuce.core.limits.capacity;

import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Lengths;
import java.util.function.DoubleFunction;

/**
 * Two solutions that, played in turn, send two messages in the fewest rounds.
 *
 * <p>The rate pairs form a convex region, and the lengths pick a ray in it. Take the chord between a solution on either
 * side of the ray, solve for the weight that is normal to it, and replace one end; stop when nothing lies beyond the
 * chord. On a flat stretch of the border this finds the weight to full precision in a few steps.
 *
 * @param forA the end that favours A
 * @param forB the end that favours B
 * @param weight the weight whose line touches the region on the ray
 */
public record TimeSharing(SolvedPolicy forA, SolvedPolicy forB, double weight) {
    private static final int MAX_STEPS = 40;
    private static final double TOLERANCE = 1e-8;

    /** Needs two positive lengths, and a component that carries both sides. */
    public static TimeSharing find(DoubleFunction<SolvedPolicy> solver, Lengths lengths) {
        SolvedPolicy forA = solver.apply(1);
        SolvedPolicy forB = solver.apply(0);
        for (int step = 1; ; step++) {
            double weight = RegionTracer.normal(forB, forA);
            SolvedPolicy beyond = solver.apply(weight);
            if (beyond.gain() <= forA.weighted(weight) * (1 + TOLERANCE) || step == MAX_STEPS) {
                return new TimeSharing(forA, forB, weight);
            }
            if (surplusOfA(beyond, lengths) >= 0) {
                forA = beyond;
            } else {
                forB = beyond;
            }
        }
    }

    /** The fraction of the rounds that is played with {@link #forA}. */
    public double shareOfA(Lengths lengths) {
        return surplusOfA(forB, lengths) / (surplusOfA(forB, lengths) - surplusOfA(forA, lengths));
    }

    public double rounds(Lengths lengths) {
        double share = shareOfA(lengths);
        double rate = share * forA.weighted(0.5) + (1 - share) * forB.weighted(0.5);
        return lengths.total() / (2 * rate);
    }

    /** Only the ratio of the lengths enters, so that all lengths with one ratio get the very same rule. */
    private static double surplusOfA(SolvedPolicy solution, Lengths lengths) {
        double partOfA = (double) lengths.a() / lengths.total();
        return solution.rate(Side.A) * (1 - partOfA) - solution.rate(Side.B) * partOfA;
    }
}
