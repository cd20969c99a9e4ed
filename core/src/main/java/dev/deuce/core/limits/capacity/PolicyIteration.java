package dev.deuce.core.limits.capacity;

import dev.deuce.core.limits.graph.Rectangle;
import dev.deuce.core.limits.graph.Subgraph;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Solves {@code C + V(s) = max w H(p) + (1 - w) H(q) + E[V(next)]} on a recurrent component by policy iteration for the
 * average reward (Howard, 1960): choose the best strategies for the current potential {@code V}, then correct the potential
 * for those strategies.
 *
 * <p>An iteration climbs on every rectangle and solves one {@link MarkovChain}. It stops when the equation holds to 10^-10
 * in every state, or after 200 iterations. A climb can miss the highest maximum, so the result is only achievable; upper
 * bounds come from a {@link Certificate}.
 */
final class PolicyIteration {
    private static final int MAX_ITERATIONS = 200;
    private static final double TOLERANCE = 1e-10;
    // A strategy gives way only to a clearly better one, so that among equal ones the first stays.
    private static final double CLEARLY = 1e-12;

    private final Subgraph subgraph;
    private final double weight;

    PolicyIteration(Subgraph subgraph, double weight) {
        this.subgraph = subgraph;
        this.weight = weight;
    }

    /** Iterates from the solution for another weight, or else from a potential of zero. */
    SolvedPolicy from(@Nullable SolvedPolicy start) {
        return start == null
                ? iterate(new double[subgraph.size()], new StateStrategy[subgraph.size()])
                : iterate(start.potential.clone(), start.strategies.clone());
    }

    private SolvedPolicy iterate(double[] potential, StateStrategy[] strategies) {
        double[] residual = new double[strategies.length];
        boolean thorough = false;
        for (int iteration = 1; ; iteration++) {
            double least = Double.POSITIVE_INFINITY;
            double most = Double.NEGATIVE_INFINITY;
            double scale = 1;
            for (int state = 0; state < strategies.length; state++) {
                strategies[state] = improve(state, strategies[state], potential, thorough);
                residual[state] = strategies[state].value - potential[state];
                least = Math.min(least, residual[state]);
                most = Math.max(most, residual[state]);
                scale = Math.max(scale, Math.min(Math.abs(potential[state]) / 1000, 100));
            }
            boolean settled = most - least <= TOLERANCE * scale;
            if ((settled && thorough) || iteration == MAX_ITERATIONS) {
                return new SolvedPolicy(weight, least, potential, strategies, subgraph.budget());
            }
            // The costly search from many starts waits until the cheap one has little left to find.
            thorough = most - least <= 1e-4 || iteration > MAX_ITERATIONS / 2;
            if (!settled) {
                correct(potential, strategies, residual, least, most);
            }
        }
    }

    private void correct(double[] potential, StateStrategy[] strategies, double[] residual, double least, double most) {
        for (int state = 0; state < residual.length; state++) {
            residual[state] -= least;
        }
        MarkovChain chain = new MarkovChain(strategies, subgraph.budget());
        chain.solve(residual, (most - least) * 1e-5);
        for (int state = 0; state < residual.length; state++) {
            potential[state] += chain.bias(state);
        }
    }

    private StateStrategy improve(int state, @Nullable StateStrategy current, double[] potential, boolean thorough) {
        StateStrategy best = current == null
                ? null
                : new RoundObjective(current.rectangle, weight, potential, subgraph.budget()).climbFrom(current.q);
        for (Rectangle rectangle : subgraph.rectangles(state)) {
            if (!thorough && current != null && rectangle == current.rectangle) {
                continue;
            }
            RoundObjective round = new RoundObjective(rectangle, weight, potential, subgraph.budget());
            if (best == null || round.ceiling() > best.value + CLEARLY) {
                StateStrategy found = round.search(thorough);
                best = best == null || found.value > best.value + CLEARLY ? found : best;
            }
        }
        return Objects.requireNonNull(best, "every state of a subgraph with a cycle has a rectangle");
    }
}
