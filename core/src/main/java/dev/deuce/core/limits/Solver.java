package dev.deuce.core.limits;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Solves {@code C + V(s) = max w H(p) + (1 - w) H(q) + E[V(next)]} on a strongly connected arena by policy iteration:
 * choose the best for the current potential, then correct the potential for those choices.
 *
 * <p>A weight starts from the nearest one solved before. So the last digits depend on the order of the calls, and a
 * solver must not be shared between two derivations.
 */
final class Solver {
    private static final int MAX_ITERATIONS = 200;
    private static final double TOLERANCE = 1e-10;
    // A choice gives way only to a clearly better one, so that among equal ones the first stays.
    private static final double CLEARLY = 1e-12;

    private final Arena arena;
    private final List<Solution> solved = new ArrayList<>();

    Solver(Arena arena) {
        this.arena = arena;
    }

    Solution solve(double weight) {
        Solution nearest = null;
        for (Solution earlier : solved) {
            if (nearest == null || Math.abs(earlier.weight - weight) < Math.abs(nearest.weight - weight)) {
                nearest = earlier;
            }
        }
        if (nearest != null && nearest.weight == weight) {
            return nearest;
        }
        Solution solution = nearest == null
                ? iterate(weight, new double[arena.size()], new Choice[arena.size()])
                : iterate(weight, nearest.potential.clone(), nearest.choices.clone());
        solved.add(solution);
        return solution;
    }

    private Solution iterate(double weight, double[] potential, Choice[] choices) {
        double[] residual = new double[choices.length];
        boolean thorough = false;
        for (int iteration = 1; ; iteration++) {
            double least = Double.POSITIVE_INFINITY;
            double most = Double.NEGATIVE_INFINITY;
            double scale = 1;
            for (int state = 0; state < choices.length; state++) {
                choices[state] = improve(state, choices[state], weight, potential, thorough);
                residual[state] = choices[state].value - potential[state];
                least = Math.min(least, residual[state]);
                most = Math.max(most, residual[state]);
                scale = Math.max(scale, Math.min(Math.abs(potential[state]) / 1000, 100));
            }
            boolean settled = most - least <= TOLERANCE * scale;
            if ((settled && thorough) || iteration == MAX_ITERATIONS) {
                return new Solution(weight, least, potential, choices);
            }
            // The costly search from many starts waits until the cheap one has little left to find.
            thorough = most - least <= 1e-4 || iteration > MAX_ITERATIONS / 2;
            if (!settled) {
                correct(potential, choices, residual, least, most);
            }
        }
    }

    private static void correct(double[] potential, Choice[] choices, double[] residual, double least, double most) {
        for (int state = 0; state < residual.length; state++) {
            residual[state] -= least;
        }
        Chain chain = new Chain(choices);
        chain.solve(residual, (most - least) * 1e-5);
        for (int state = 0; state < residual.length; state++) {
            potential[state] += chain.bias(state);
        }
    }

    private Choice improve(int state, @Nullable Choice current, double weight, double[] potential, boolean thorough) {
        Choice best = current == null ? null : new Round(current.rectangle, weight, potential).climbFrom(current.q);
        for (Rectangle rectangle : arena.rectangles(state)) {
            if (!thorough && current != null && rectangle == current.rectangle) {
                continue;
            }
            Round round = new Round(rectangle, weight, potential);
            if (best == null || round.ceiling() > best.value + CLEARLY) {
                Choice found = round.search(thorough);
                best = best == null || found.value > best.value + CLEARLY ? found : best;
            }
        }
        return Objects.requireNonNull(best, "every state of an arena with a cycle has a rectangle");
    }
}
