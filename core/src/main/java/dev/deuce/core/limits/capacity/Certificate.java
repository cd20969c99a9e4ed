package dev.deuce.core.limits.capacity;

import dev.deuce.core.coding.Lengths;
import dev.deuce.core.limits.graph.Components;
import dev.deuce.core.limits.graph.Rectangle;
import dev.deuce.core.limits.graph.Subgraph;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A gain {@code C} and a potential {@code V} for which {@code C + V(s) >= max w H(p) + (1 - w) H(q) + E[V(next)]} has
 * been verified in every reachable state. However they were found, they bound every correct protocol.
 *
 * @param weight {@code w}
 * @param achieved the gain that some policy reaches
 * @param gain {@code C}
 * @param headStart {@code V(start) - min V}
 */
public record Certificate(double weight, double achieved, double gain, double headStart) {
    // Covers the rounding of doubles, relative to the size of the potential.
    private static final double ROUNDING = 1e-13;
    private static final double MAX_LIFT = 1 << 20;

    /** Verifies the potentials of one weight, given as a solution for each recurrent component by its number. */
    public static Certificate of(Components components, double weight, Map<Integer, Solution> solutions) {
        double achieved =
                solutions.values().stream().mapToDouble(Solution::gain).reduce(0, Math::max);
        Subgraph whole = components.whole();
        double[] potential = new double[whole.size()];
        double enough = achieved + 2 * Certifier.TOLERANCE;
        int end = whole.size();
        for (int component = components.count() - 1; component >= 0; component--) {
            int first = end - components.get(component).size();
            Solution solution = solutions.get(component);
            double[] own = solution == null ? new double[1] : solution.potential;
            double lowest = Arrays.stream(own).min().orElseThrow();
            // Raise a component's potential above those that it leads to, until leaving it gains nothing.
            for (double lift = 0; lift <= MAX_LIFT; lift = 1.25 * lift + 0.25) {
                for (int i = 0; i < own.length; i++) {
                    potential[first + i] = own[i] - lowest + lift;
                }
                if (components.exits(component).isEmpty()
                        || IntStream.range(first, end).allMatch(s -> found(whole, s, weight, potential) <= enough)) {
                    break;
                }
            }
            end = first;
        }
        // The start is the first state of the first component.
        double headStart = potential[0] - Arrays.stream(potential).min().orElseThrow();
        return new Certificate(weight, achieved, verified(whole, weight, potential, enough), headStart);
    }

    private static double found(Subgraph whole, int state, double weight, double[] potential) {
        return whole.rectangles(state).stream()
                        .mapToDouble(rectangle -> new RoundObjective(rectangle, weight, potential).search(true).value)
                        .max()
                        .orElseThrow()
                - potential[state];
    }

    private static double verified(Subgraph whole, double weight, double[] potential, double enough) {
        Certifier certifier = new Certifier();
        double gain = 0;
        for (int state = 0; state < whole.size(); state++) {
            for (Rectangle rectangle : whole.rectangles(state)) {
                double target = Math.max(enough, gain) + potential[state];
                double bound = certifier.upperBound(new RoundObjective(rectangle, weight, potential), target);
                gain = Math.max(gain, bound - potential[state]);
            }
        }
        return gain + ROUNDING * (1 + Arrays.stream(potential).max().orElseThrow());
    }

    /** The lower bound on the mean rounds. */
    public double meanRounds(Lengths lengths) {
        return Math.max(0, (weight * lengths.a() + (1 - weight) * lengths.b() - headStart) / gain);
    }
}
