package dev.deuce.core.limits.capacity;

import dev.deuce.core.limits.graph.Components;
import dev.deuce.core.limits.graph.Subgraph;
import java.util.Arrays;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Proposes the potential of a {@link Certificate}, as low as it can be without passing a floor. It works by backward
 * induction over the components. A state on no cycle gets exactly what its inequality needs. A recurrent component keeps
 * the shape of its own solution, cut off at the floor, and its height is found by bisection, in about fifteen passes over
 * its states.
 *
 * <p>Choosing when to leave a component sends some bits too. With the exact gain, the potential must be high enough that
 * leaving is next to impossible. A little slack in the gain lets it be much lower.
 */
public final class PotentialSearch {
    private static final double MAX_LIFT = 1 << 30;
    private static final int MAX_STEPS = 6;

    private final Components components;
    private final Subgraph whole;
    private final double weight;
    private final Map<Integer, SolvedPolicy> solutions;
    private final IntToDoubleFunction floor;
    private final double achieved;

    /**
     * Prepares a search for one weight.
     *
     * @param solutions those of the recurrent components, by their numbers; none where the weighted rate is zero
     * @param floor the least potential of each of the channel's states
     */
    public PotentialSearch(
            Components components, double weight, Map<Integer, SolvedPolicy> solutions, IntToDoubleFunction floor) {
        this.components = components;
        this.weight = weight;
        this.solutions = solutions;
        this.floor = floor;
        whole = components.whole();
        achieved = solutions.values().stream().mapToDouble(SolvedPolicy::gain).reduce(0, Math::max);
    }

    /** The gain that some policy reaches. */
    public double achieved() {
        return achieved;
    }

    /** Returns a certificate whose gain is as near to the achieved one as can be verified. */
    public Certificate exact() {
        return certificate(0);
    }

    /** Returns the certificate whose slack gives the highest bound for so many weighted bits, in about so many rounds. */
    public Certificate bestFor(double bits, double rounds) {
        return cheapest(rounds, (gain, atStart) -> (atStart - bits) / gain);
    }

    /** Returns the certificate that allows the fewest weighted bits in so many rounds. */
    Certificate fewestBitsIn(double rounds) {
        return cheapest(rounds, (gain, atStart) -> gain * rounds + atStart);
    }

    /** The cost of a gain and the start's potential has one minimum, which a climb with shrinking steps finds. */
    private Certificate cheapest(double rounds, DoubleBinaryOperator costOf) {
        DoubleUnaryOperator cost = slack -> costOf.applyAsDouble(achieved + slack, potential(slack)[0]);
        // At the minimum, the slack of a whole match is about a bit for each component that can be left.
        double slack = Math.max(1, solutions.size()) / Math.max(1, rounds);
        double least = cost.applyAsDouble(slack);
        for (double factor : new double[] {0.25, 4, 0.5, 2, 0.7, 1.4, 0.85, 1.2}) {
            for (int step = 0; step < MAX_STEPS; step++) {
                double other = cost.applyAsDouble(slack * factor);
                // A hundredth of a bit or a round is not worth another pass.
                if (other > least - 0.01) {
                    break;
                }
                least = other;
                slack *= factor;
            }
        }
        return certificate(slack);
    }

    private Certificate certificate(double slack) {
        return Certificate.verify(whole, weight, potential(slack), enough(slack));
    }

    private double enough(double slack) {
        return achieved + slack + 2 * Certifier.TOLERANCE;
    }

    private double[] potential(double slack) {
        double[] potential = new double[whole.size()];
        int end = whole.size();
        for (int component = components.count() - 1; component >= 0; component--) {
            int first = end - components.get(component).size();
            if (components.get(component).hasCycle()) {
                lift(component, first, potential, slack);
            } else {
                potential[first] = Math.max(floorOf(first), best(first, potential) - achieved - slack);
            }
            end = first;
        }
        return potential;
    }

    private void lift(int component, int first, double[] potential, double slack) {
        SolvedPolicy solution = solutions.get(component);
        double[] own = solution == null ? new double[components.get(component).size()] : solution.potential;
        double lowest = Arrays.stream(own).min().orElseThrow();
        double[] shape = Arrays.stream(own).map(value -> value - lowest).toArray();
        double high = floorOf(first);
        double low = high - Arrays.stream(shape).max().orElseThrow();
        if (!components.exits(component).isEmpty()) {
            for (double step = 1; step < MAX_LIFT && !holds(shape, high, first, potential, slack); step *= 2) {
                low = high;
                high += step;
            }
        } else if (slack == 0) {
            low = high;
        }
        // All components together are then too high by less than a tenth of a bit.
        while (high - low > 0.1 / components.count()) {
            double middle = (low + high) / 2;
            if (holds(shape, middle, first, potential, slack)) {
                high = middle;
            } else {
                low = middle;
            }
        }
        place(shape, high, first, potential);
    }

    private boolean holds(double[] shape, double lift, int first, double[] potential, double slack) {
        place(shape, lift, first, potential);
        return IntStream.range(first, first + shape.length)
                .allMatch(state -> best(state, potential) - potential[state] <= enough(slack));
    }

    private void place(double[] shape, double lift, int first, double[] potential) {
        for (int i = 0; i < shape.length; i++) {
            potential[first + i] = Math.max(floorOf(first + i), shape[i] + lift);
        }
    }

    private double floorOf(int number) {
        return floor.applyAsDouble(whole.states()[number]);
    }

    /** The right side of the inequality, as far as climbing finds it. */
    private double best(int state, double[] potential) {
        return whole.rectangles(state).stream()
                .mapToDouble(rectangle ->
                        new RoundObjective(rectangle, weight, potential, whole.budget()).search(true).value)
                .max()
                .orElseThrow();
    }
}
