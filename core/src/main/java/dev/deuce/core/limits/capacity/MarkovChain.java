package dev.deuce.core.limits.capacity;

import dev.deuce.core.limits.graph.WorkBudget;
import java.util.Arrays;
import java.util.OptionalDouble;

/**
 * The Markov chain that fixed strategies make of a subgraph, and the long-run value of a reward on it.
 *
 * <p>Large chains that mix fast are solved by relative value iteration (White, 1963), in which a sweep is linear in the
 * transitions. The others tend to be long and thin, and are solved by sparse Gaussian elimination, which is cubic in the
 * states at worst. The elimination lets a trace of probability leak in each step. That keeps it regular when the chain has
 * several closed classes, and its pivots are sums, so they lose no digits (Grassmann, Taksar and Heyman, 1985).
 */
final class MarkovChain {
    private static final double LEAK = 1e-11;
    private static final int LEAST_STATES_TO_SWEEP = 64;
    private static final int MAX_SWEEPS = 1500;

    private final int[][] targets;
    private final double[][] chances;
    private final double[] bias;
    private final WorkBudget budget;

    MarkovChain(StateStrategy[] strategies, WorkBudget budget) {
        this.budget = budget;
        targets = new int[strategies.length][];
        chances = new double[strategies.length][];
        bias = new double[strategies.length];
        for (int state = 0; state < strategies.length; state++) {
            StateStrategy strategy = strategies[state];
            int columns = strategy.q.length;
            targets[state] = new int[strategy.p.length * columns];
            chances[state] = new double[targets[state].length];
            for (int pair = 0; pair < targets[state].length; pair++) {
                targets[state][pair] = strategy.rectangle.next[pair / columns][pair % columns];
                chances[state][pair] = strategy.p[pair / columns] * strategy.q[pair % columns];
            }
        }
    }

    /** Returns the long-run reward a round from state 0, and leaves each state's advantage in {@link #bias}. */
    double solve(double[] reward, double tolerance) {
        if (reward.length >= LEAST_STATES_TO_SWEEP) {
            OptionalDouble gain = sweep(reward, tolerance);
            if (gain.isPresent()) {
                return gain.getAsDouble();
            }
        }
        return eliminate(reward);
    }

    double bias(int state) {
        return bias[state] - bias[0];
    }

    private OptionalDouble sweep(double[] reward, double tolerance) {
        Arrays.fill(bias, 0);
        double[] step = new double[reward.length];
        for (int sweep = 0; sweep < MAX_SWEEPS; sweep++) {
            double least = Double.POSITIVE_INFINITY;
            double most = Double.NEGATIVE_INFINITY;
            for (int state = 0; state < step.length; state++) {
                step[state] = reward[state] - bias[state];
                for (int k = 0; k < targets[state].length; k++) {
                    step[state] += chances[state][k] * bias[targets[state][k]];
                }
                budget.spend(2L * targets[state].length);
                least = Math.min(least, step[state]);
                most = Math.max(most, step[state]);
            }
            if (most - least <= tolerance) {
                return OptionalDouble.of((least + most) / 2);
            }
            for (int state = 0; state < step.length; state++) {
                // A full step would swing for ever on a periodic chain.
                bias[state] += 0.75 * (step[state] - step[0]);
            }
        }
        return OptionalDouble.empty();
    }

    /** Rewrites each state's equation in terms of later states only, then substitutes backwards. */
    private double eliminate(double[] reward) {
        int size = reward.length;
        int[][] later = new int[size][];
        double[][] shares = new double[size][];
        double[] leak = new double[size];
        double[] row = new double[size];
        int[] found = new int[size];
        for (int state = 0; state < size; state++) {
            for (int k = 0; k < targets[state].length; k++) {
                row[targets[state][k]] += chances[state][k] * (1 - LEAK);
            }
            leak[state] = LEAK;
            bias[state] = reward[state];
            for (int earlier = 0; earlier < state; earlier++) {
                double share = row[earlier];
                if (share > 0) {
                    budget.spend(later[earlier].length);
                    leak[state] += share * leak[earlier];
                    bias[state] += share * bias[earlier];
                    for (int k = 0; k < later[earlier].length; k++) {
                        row[later[earlier][k]] += share * shares[earlier][k];
                    }
                }
            }
            budget.spend(size);
            double pivot = leak[state];
            int count = 0;
            for (int next = state + 1; next < size; next++) {
                // Shares far below the leak change nothing, and subnormal numbers are slow.
                if (row[next] > 1e-40) {
                    pivot += row[next];
                    found[count++] = next;
                }
            }
            later[state] = Arrays.copyOf(found, count);
            shares[state] = new double[count];
            for (int k = 0; k < count; k++) {
                shares[state][k] = row[found[k]] / pivot;
            }
            leak[state] /= pivot;
            bias[state] /= pivot;
            Arrays.fill(row, 0);
        }
        for (int state = size - 1; state >= 0; state--) {
            for (int k = 0; k < later[state].length; k++) {
                bias[state] += shares[state][k] * bias[later[state][k]];
            }
        }
        return bias[0] * LEAK;
    }
}
