package dev.deuce.codings.subdivision.search;

import dev.deuce.core.channel.Rates;
import dev.deuce.core.channel.Side;
import java.util.List;

/** What one play of a tree gives on average: its rounds, the bits that each side gets rid of, and those that it posts. */
public record Yield(double rounds, double bitsA, double bitsB, double postedA, double postedB) {
    public static Yield of(List<TreeNode> tree, Measure measure) {
        double rounds = 0;
        double bitsA = 0;
        double bitsB = 0;
        double postedA = 0;
        double postedB = 0;
        for (TreeNode node : tree) {
            if (node.isLeaf()) {
                double chance = measure.of(Side.A, node.atomsA()) * measure.of(Side.B, node.atomsB());
                bitsA += chance * measure.bits(Side.A, node.atomsA());
                bitsB += chance * measure.bits(Side.B, node.atomsB());
            } else if (node.step().post()) {
                postedA += measure.of(node.step().unsureOfA());
                postedB += measure.of(node.step().unsureOfB());
            } else {
                rounds += measure.of(node.cells());
            }
        }
        return new Yield(rounds, bitsA, bitsB, postedA, postedB);
    }

    /** Posted bits go back into the message, so they are taken off. */
    public Rates rates() {
        return new Rates((bitsA - postedA) / rounds, (bitsB - postedB) / rounds);
    }
}
