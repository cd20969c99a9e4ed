package dev.deuce.codings.subdivision.search;

import dev.deuce.core.channel.Rates;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The trees on the upper convex hull of their rates, from the one that sends most for A to the one that sends most for B.
 * Two neighbours that take turns reach every point between them.
 */
public record Frontier(List<Tree> trees) {
    /** A tree that lies no further outside the line between its neighbours is not worth a place. */
    private static final double NEGLIGIBLE = 1e-6;

    /** The rounds that two neighbours play to send some bits. They may be the same tree. */
    public record Mix(Tree first, double firstRounds, Tree second, double secondRounds) {
        public double rounds() {
            return firstRounds + secondRounds;
        }

        public Tree main() {
            return firstRounds >= secondRounds ? first : second;
        }

        public double roundsOf(Tree tree) {
            return (tree.equals(first) ? firstRounds : 0) + (tree.equals(second) ? secondRounds : 0);
        }

        /** Returns the weight of A's rate at which both trees are worth the same. */
        public double weightOfA() {
            double lossA = first.rates().a() - second.rates().a();
            double gainB = second.rates().b() - first.rates().b();
            return first.equals(second) ? 0.5 : gainB / (lossA + gainB);
        }
    }

    /** Returns the frontier with one more tree to choose from. It uses Andrew's monotone chain (1979). */
    public Frontier with(Tree tree) {
        List<Tree> sorted = new ArrayList<>(trees);
        sorted.add(tree);
        sorted.sort(Comparator.<Tree>comparingDouble(each -> -each.rates().a())
                .thenComparingDouble(each -> -each.rates().b()));
        List<Tree> hull = new ArrayList<>();
        for (Tree next : sorted) {
            if (hull.isEmpty()
                    || next.rates().b() > hull.get(hull.size() - 1).rates().b() + NEGLIGIBLE) {
                while (!hull.isEmpty() && isCovered(hull, next.rates())) {
                    hull.remove(hull.size() - 1);
                }
                hull.add(next);
            }
        }
        return new Frontier(List.copyOf(hull));
    }

    /** Returns the fastest way to send so many bits. It needs a tree for each side that has some. */
    public Mix mixFor(double bitsA, double bitsB) {
        int second = 0;
        while (second < trees.size() && lean(trees.get(second).rates(), bitsA, bitsB) > 0) {
            second++;
        }
        if (second == 0 || second == trees.size()) {
            Tree only = trees.get(Math.max(0, second - 1));
            return new Mix(
                    only,
                    Math.max(
                            bitsA == 0 ? 0 : bitsA / only.rates().a(),
                            bitsB == 0 ? 0 : bitsB / only.rates().b()),
                    only,
                    0);
        }
        Rates left = trees.get(second - 1).rates();
        Rates right = trees.get(second).rates();
        double area = lean(left, right.a(), right.b());
        return new Mix(
                trees.get(second - 1),
                -lean(right, bitsA, bitsB) / area,
                trees.get(second),
                lean(left, bitsA, bitsB) / area);
    }

    public double best(double weightOfA) {
        return trees.stream()
                .mapToDouble(tree -> tree.rates().weighted(weightOfA))
                .max()
                .orElseThrow();
    }

    /** Is positive if the bits have a greater share of B's than the rates. */
    private static double lean(Rates rates, double bitsA, double bitsB) {
        return rates.a() * bitsB - rates.b() * bitsA;
    }

    /** Tells whether the last tree of a chain adds nothing once the next has joined. */
    private static boolean isCovered(List<Tree> hull, Rates next) {
        Rates last = hull.get(hull.size() - 1).rates();
        if (last.a() <= next.a() + NEGLIGIBLE) {
            return true;
        }
        if (hull.size() == 1) {
            return false;
        }
        Rates before = hull.get(hull.size() - 2).rates();
        double lossA = before.a() - next.a();
        double gainB = next.b() - before.b();
        return (last.a() - next.a()) * gainB + (last.b() - next.b()) * lossA <= NEGLIGIBLE * (lossA + gainB);
    }
}
