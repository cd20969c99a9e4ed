package dev.deuce.codings.subdivision.search;

import dev.deuce.core.channel.Rates;
import dev.deuce.core.channel.Side;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/**
 * All the trees found for a channel. They serve every pair of lengths.
 *
 * @param oneWay for each side that can be heard, the tree in which it alone sends
 * @param plain the best trees without posts
 * @param full the best trees, with posts or without
 */
public record Repertoire(Table table, Map<Side, Tree> oneWay, Frontier plain, Frontier full) {
    /** A's share of the bits that the starts aim at in turn. Equal lengths matter most. */
    private static final double[] AIMS = {0.5, 0.5, 0.5, 0.25, 0.5, 0.5, 0.5, 0.75};

    /** Posts are filled up to a tree's own ratio of rates, which takes too many bits if it is more uneven than this. */
    private static final double MOST_UNEVEN = 20;

    /**
     * Searches by column generation: each start weighs the two rates as the frontier so far does at its aim, so it looks for a
     * tree that moves the frontier outwards there.
     */
    public static Repertoire search(Table table, List<Budget> budgets) {
        Map<Side, Tree> oneWay = new HashMap<>();
        Frontier turns = new Frontier(List.of());
        for (Side side : Side.values()) {
            Optional<Tree> alone = Tree.oneWay(table, side);
            if (alone.isPresent()) {
                oneWay.put(side, alone.get());
                turns = turns.with(alone.get());
            }
        }
        Repertoire found = new Repertoire(table, oneWay, turns, turns);
        if (oneWay.size() < 2) {
            return found;
        }
        if (budgets.stream().anyMatch(budget -> SearchSize.tries(table, budget) > SearchSize.MOST_TRIES)) {
            throw SearchSize.tooLarge();
        }
        for (Budget budget : budgets) {
            found = found.improvedWithin(budget);
        }
        return found;
    }

    private Repertoire improvedWithin(Budget budget) {
        TreeSearch search = new TreeSearch(GraphBuilder.build(table, budget));
        // The Javadoc of Random fixes its output.
        Random random = new Random(1);
        Repertoire found = this;
        for (int start = 0; start < budget.starts(); start++) {
            Frontier frontier = budget.posts() == 0 ? found.plain : found.full;
            double aim = AIMS[start % AIMS.length];
            Frontier.Mix mix = frontier.mixFor(aim, 1 - aim);
            // Many channels treat both sides alike, and so do their best trees.
            boolean symmetric = start % 4 == 0;
            double ofA = symmetric ? 0.5 : mix.weightOfA();
            Tree known = random.nextBoolean() ? mix.first() : mix.second();
            double[][] weights = start % 4 == 2 && known.atoms() == budget.atoms()
                    ? known.weights()
                    : randomWeights(random, budget.atoms(), symmetric);
            found = found.with(search.from(weights, ofA, frontier.best(ofA) * (1 - 0.1 * random.nextDouble())));
        }
        return found;
    }

    private Repertoire with(Tree tree) {
        if (tree.posts() == 0) {
            return new Repertoire(table, oneWay, plain.with(tree), full.with(tree));
        }
        Rates rates = tree.rates();
        boolean even =
                MOST_UNEVEN * Math.min(rates.a(), rates.b()) > Math.max(Math.abs(rates.a()), Math.abs(rates.b()));
        return even ? new Repertoire(table, oneWay, plain, full.with(tree)) : this;
    }

    private static double[][] randomWeights(Random random, int atoms, boolean symmetric) {
        double[][] weights = new double[2][atoms];
        for (int atom = 0; atom < atoms; atom++) {
            weights[0][atom] = 0.3 - StrictMath.log(1 - random.nextDouble());
            weights[1][atom] = symmetric ? weights[0][atom] : 0.3 - StrictMath.log(1 - random.nextDouble());
        }
        return weights;
    }
}
