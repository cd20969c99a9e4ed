package dev.deuce.codings.subdivision;

import dev.deuce.core.limits.Rates;
import java.util.Optional;

/** So many plays of a tree with posts, side by side. */
record BatchPlan(Tree tree, int plays) {
    /** It bounds the memory of a batch. */
    private static final int MOST_PLAYS = 1 << 21;

    /** About what the delivery of one stage of posts wastes on its request and at its end, in bits of both sides. */
    private static final double WASTE = 22;

    /** Plays use up their bits at random, so a batch stays so many square roots short of what would just fit. */
    private static final double MARGIN = 0.7;

    /** Returns the batch that promises to save the most rounds, if one saves any. */
    static Optional<BatchPlan> choose(Strategy strategy, double bitsA, double bitsB) {
        Frontier.Mix ideal = strategy.full().mixFor(bitsA, bitsB);
        double least = strategy.plain().mixFor(bitsA, bitsB).rounds();
        BatchPlan best = null;
        for (Tree tree : strategy.full().trees()) {
            Rates rates = tree.rates();
            double fitting = Math.min(bitsA / rates.a(), bitsB / rates.b());
            for (double rounds : tree.posts() == 0 ? new double[0] : new double[] {ideal.roundsOf(tree), fitting}) {
                double restA = Math.max(0, bitsA - rounds * rates.a());
                double restB = Math.max(0, bitsB - rounds * rates.b());
                double waste = tree.posts() * WASTE / (rates.a() + rates.b());
                double total = rounds
                        + waste
                        + Math.min(
                                strategy.plain().mixFor(restA, restB).rounds(),
                                strategy.full().mixFor(restA, restB).rounds() + waste);
                double plays = rounds / tree.roundsWithDelivery();
                if (total < least && plays >= 2) {
                    least = total;
                    best = new BatchPlan(tree, (int) Math.min(MOST_PLAYS, plays - MARGIN * Math.sqrt(plays)));
                }
            }
        }
        return Optional.ofNullable(best);
    }
}
