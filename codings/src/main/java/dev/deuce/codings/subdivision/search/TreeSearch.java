package dev.deuce.codings.subdivision.search;

import dev.deuce.core.channel.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds a tree and weights with a high weighted sum of both rates. It alternates two steps until they gain no more: for
 * given weights, dynamic programming over the graph finds the tree with the most {@code bits - posted bits - price *
 * rounds}, as in Dinkelbach's method (1967); for a given tree, a compass search improves the weights. The result is a
 * local optimum. It uses only arithmetic that Java defines exactly, so it is the same on every JVM.
 */
final class TreeSearch {
    private static final int MOST_ALTERNATIONS = 8;
    private static final double LEAST_GAIN = 1e-7;
    private static final double FIRST_STEP = 0.5;
    private static final double LAST_STEP = 2e-4;
    private static final int MOST_SWEEPS = 200;

    /** No weight is below this share of its side's greatest. */
    private static final double LEAST_SHARE = 1e-4;

    /** A post that saves nothing still costs a delivery. */
    private static final double PRICE_OF_POST = 1e-4;

    private final List<TreeNode> graph;
    private final double[] values;
    private final int[] chosen;

    TreeSearch(List<TreeNode> graph) {
        this.graph = graph;
        values = new double[graph.size()];
        chosen = new int[graph.size()];
    }

    /**
     * Searches from some weights, which it changes.
     *
     * @param ofA the weight of A's rate in the sum; that of B's is the rest of 1
     * @param guess the first price of a round
     */
    Tree from(double[][] weights, double ofA, double guess) {
        List<TreeNode> tree = List.of();
        double rate = guess;
        for (int i = 0; i < MOST_ALTERNATIONS; i++) {
            List<TreeNode> better = bestTree(new Measure(weights), ofA, rate);
            if (i > 0 && rateOf(better, weights, ofA) < rate + LEAST_GAIN) {
                break;
            }
            tree = better;
            rate = improveWeights(tree, weights, ofA);
        }
        return new Tree(tree, weights);
    }

    private List<TreeNode> bestTree(Measure measure, double ofA, double price) {
        for (int number = 0; number < graph.size(); number++) {
            TreeNode node = graph.get(number);
            double chance = measure.of(node.cells());
            values[number] = node.isLeaf()
                    ? chance
                            * (ofA * measure.bits(Side.A, node.atomsA())
                                    + (1 - ofA) * measure.bits(Side.B, node.atomsB()))
                    : Double.NEGATIVE_INFINITY;
            for (int i = 0; i < node.steps().size(); i++) {
                Step step = node.steps().get(i);
                double value = step.post()
                        ? -ofA * measure.of(step.unsureOfA())
                                - (1 - ofA) * measure.of(step.unsureOfB())
                                - PRICE_OF_POST * chance
                        : -price * chance;
                for (int child = 0; child < step.children().size(); child++) {
                    value += values[step.children().get(child)];
                }
                if (value > values[number]) {
                    values[number] = value;
                    chosen[number] = i;
                }
            }
        }
        List<TreeNode> tree = new ArrayList<>();
        copy(graph.size() - 1, tree);
        return tree;
    }

    private int copy(int number, List<TreeNode> tree) {
        TreeNode node = graph.get(number);
        int place = tree.size();
        tree.add(node);
        if (!node.isLeaf()) {
            Step step = node.steps().get(chosen[number]);
            List<Integer> children = new ArrayList<>();
            step.children().forEach(child -> children.add(copy(child, tree)));
            tree.set(place, new TreeNode(node.cells(), List.of(step.withChildren(children))));
        }
        return place;
    }

    /** Scales one weight at a time up or down, and halves the step when that no longer helps. */
    private static double improveWeights(List<TreeNode> tree, double[][] weights, double ofA) {
        double best = rateOf(tree, weights, ofA);
        double step = FIRST_STEP;
        for (int sweep = 0; sweep < MOST_SWEEPS && step > LAST_STEP; sweep++) {
            double before = best;
            for (double[] side : weights) {
                double least = LEAST_SHARE * Arrays.stream(side).max().orElseThrow();
                for (int atom = 0; atom < side.length; atom++) {
                    double kept = side[atom];
                    for (double tried : new double[] {kept * (1 + step), Math.max(least, kept / (1 + step))}) {
                        side[atom] = tried;
                        double rate = rateOf(tree, weights, ofA);
                        if (rate > best) {
                            best = rate;
                            kept = tried;
                            break;
                        }
                    }
                    side[atom] = kept;
                }
            }
            step = best - before > 1e-3 * step * step ? step : step / 2;
        }
        return best;
    }

    private static double rateOf(List<TreeNode> tree, double[][] weights, double ofA) {
        return Yield.of(tree, new Measure(weights)).rates().weighted(ofA);
    }
}
