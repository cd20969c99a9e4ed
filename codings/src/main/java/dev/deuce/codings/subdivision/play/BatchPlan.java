package dev.deuce.codings.subdivision.play;

import dev.deuce.codings.subdivision.search.Frontier;
import dev.deuce.codings.subdivision.search.Repertoire;
import dev.deuce.codings.subdivision.search.Tree;
import dev.deuce.core.channel.Rates;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Lengths;
import java.util.List;
import java.util.Optional;

/** So many plays of a tree with posts, side by side. */
public record BatchPlan(Tree tree, int plays) {
    /** It bounds the memory of a batch. */
    private static final int MOST_PLAYS = 1 << 21;

    /** About what the delivery of one stage of posts wastes on its request and at its end, in bits of both sides. */
    private static final double WASTE = 14;

    /** Plays use up their bits at random, so a batch stays so many square roots short of what would just fit. */
    private static final double MARGIN = 0.7;

    /** Returns the batch that promises to save the most rounds, if one saves any. */
    static Optional<BatchPlan> choose(Repertoire strategy, double bitsA, double bitsB) {
        Frontier.Mix ideal = strategy.full().mixFor(bitsA, bitsB);
        double least = plainRounds(strategy, bitsA, bitsB);
        BatchPlan best = null;
        for (Tree tree : strategy.full().trees()) {
            Rates rates = tree.rates();
            double fitting = Math.min(bitsA / rates.a(), bitsB / rates.b());
            for (double rounds : tree.posts() == 0 ? new double[0] : new double[] {ideal.roundsOf(tree), fitting}) {
                double plain = plainRounds(strategy, rounds * rates.a(), rounds * rates.b());
                double saved = saving(tree, plain - rounds, BatchedExchange.MAX_DEPTH);
                double total = plain
                        - saved
                        + restRounds(
                                strategy,
                                Math.max(0, bitsA - rounds * rates.a()),
                                Math.max(0, bitsB - rounds * rates.b()));
                double plays = rounds / tree.roundsWithDelivery();
                if (saved > 0 && total < least && plays >= 2) {
                    least = total;
                    best = new BatchPlan(tree, (int) Math.min(MOST_PLAYS, plays - MARGIN * Math.sqrt(plays)));
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** Returns what is left of a tree's ideal saving, when every nested delivery has its waste or else does without posts. */
    private static double saving(Tree tree, double ideal, int depthLeft) {
        double own = ideal * tree.roundsOfPlay() / tree.roundsWithDelivery()
                - tree.posts() * WASTE / (tree.rates().a() + tree.rates().b());
        if (own <= 0 || depthLeft == 0) {
            return 0;
        }
        for (int stage = 0; stage < tree.posts(); stage++) {
            own += saving(tree, ideal * tree.roundsOfDelivery(stage) / tree.roundsWithDelivery(), depthLeft - 1);
        }
        return own;
    }

    private static double restRounds(Repertoire strategy, double bitsA, double bitsB) {
        Frontier.Mix ideal = strategy.full().mixFor(bitsA, bitsB);
        double plain = plainRounds(strategy, bitsA, bitsB);
        return plain - saving(ideal.main(), plain - ideal.rounds(), BatchedExchange.MAX_DEPTH);
    }

    private static double plainRounds(Repertoire strategy, double bitsA, double bitsB) {
        return strategy.plain().mixFor(bitsA, bitsB).rounds();
    }

    /** Returns the trees that are played for two lengths. A side without bits only listens, and short messages get no posts. */
    public static Frontier treesPlayed(Repertoire strategy, Lengths lengths) {
        Tree alone = strategy.oneWay().get(lengths.a() == 0 ? Side.B : Side.A);
        if (lengths.a() == 0 || lengths.b() == 0) {
            return new Frontier(alone == null ? List.of() : List.of(alone));
        }
        // It follows an exchange in which every batch sends just what is expected of it.
        Frontier played = strategy.plain();
        double bitsA = lengths.a();
        double bitsB = lengths.b();
        while (bitsA > 0 && bitsB > 0) {
            Optional<BatchPlan> plan = choose(strategy, bitsA, bitsB);
            if (plan.isEmpty()) {
                break;
            }
            Tree tree = plan.get().tree();
            double rounds = Math.max(1, plan.get().plays()) * tree.roundsWithDelivery();
            bitsA -= rounds * tree.rates().a();
            bitsB -= rounds * tree.rates().b();
            played = played.with(tree);
        }
        return played;
    }
}
