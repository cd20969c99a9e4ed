package dev.deuce.core.limits.capacity;

import dev.deuce.core.coding.Lengths;
import dev.deuce.core.limits.graph.Rectangle;
import dev.deuce.core.limits.graph.Subgraph;
import java.util.Arrays;

/**
 * A gain {@code C} and a potential {@code V} for which {@code C + V(s) >= max w H(p) + (1 - w) H(q) + E[V(next)]} has
 * been verified in every reachable state. However they were found, they bound every correct protocol.
 *
 * @param weight {@code w}
 * @param gain {@code C}
 * @param atStart {@code V(start)}
 * @param lowest the least value of {@code V}
 */
public record Certificate(double weight, double gain, double atStart, double lowest) {
    // Covers the rounding of doubles, relative to the size of the potential.
    private static final double ROUNDING = 1e-13;

    /** Finds a gain that goes with a potential on all reachable states. Effort stops once it is down to {@code enough}. */
    static Certificate verify(Subgraph whole, double weight, double[] potential, double enough) {
        Certifier certifier = new Certifier();
        double gain = 0;
        for (int state = 0; state < whole.size(); state++) {
            for (Rectangle rectangle : whole.rectangles(state)) {
                double target = Math.max(enough, gain) + potential[state];
                RoundObjective round = new RoundObjective(rectangle, weight, potential, whole.budget());
                gain = Math.max(gain, certifier.upperBound(round, target) - potential[state]);
            }
        }
        double largest = Arrays.stream(potential).map(Math::abs).max().orElseThrow();
        return new Certificate(
                weight,
                gain + ROUNDING * (1 + largest),
                potential[0],
                Arrays.stream(potential).min().orElseThrow());
    }

    /** The rounds that the bound loses because play may end in a state of lower potential than the start. */
    public double headStartRounds() {
        return (atStart - lowest) / gain;
    }

    /** The lower bound on the mean rounds. */
    public double meanRounds(Lengths lengths) {
        return Math.max(0, (weightedBits(weight, lengths) - (atStart - lowest)) / gain);
    }

    public static double weightedBits(double weight, Lengths lengths) {
        return weight * lengths.a() + (1 - weight) * lengths.b();
    }
}
