package dev.deuce.simulator.internal;

import dev.deuce.codings.subdivision.StrategyView;
import dev.deuce.codings.subdivision.Subdivision;
import dev.deuce.codings.subdivision.TreeView;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.spec.Spec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that {@code deuce strategy} shows, by the keys of its JSON. The report draws from it too.
 *
 * @param estimatedRate of the trees, both sides together; null if there are no bits
 * @param trees the one with the greater share first
 */
public record StrategySummary(
        String channel,
        String coding,
        List<Integer> bits,
        @Nullable Double estimatedRate,
        double estimatedRounds,
        List<Tree> trees) {
    private static final int LETTERS = 26;

    /** A tree whose nodes each stand before their children. */
    public record Tree(
            double share, List<Double> rates, List<Double> weightsA, List<Double> weightsB, List<Node> nodes) {
        /** Returns the name of the child that holds each cell of a node. */
        public Map<List<Integer>, String> nextByCell(Node node) {
            Map<List<Integer>, String> next = new HashMap<>();
            nodes.stream()
                    .filter(child -> node.children().contains(child.name()))
                    .forEach(child -> child.cells().forEach(cell -> next.put(cell, child.name())));
            return next;
        }
    }

    /**
     * A part of the unit square.
     *
     * @param name a number for a round or a post, and letters for a leaf
     * @param cells pairs of A's atom and B's
     * @param a the move or posted bit of each of A's atoms that are left
     */
    public record Node(
            String name,
            String kind,
            int depth,
            double chance,
            List<List<Integer>> cells,
            Map<Integer, String> a,
            Map<Integer, String> b,
            List<String> children) {}

    /** Tells whether a coding's spec names the coding that has a strategy. */
    public static boolean existsFor(String coding) {
        return coding.split(":", 2)[0].strip().equals(Subdivision.NAME);
    }

    public static StrategySummary of(String name, Channel channel, Lengths lengths, String coding) {
        if (!existsFor(coding)) {
            throw new IllegalArgumentException("only " + Subdivision.NAME + " has a strategy to show, not '" + coding
                    + "'; deuce limits shows the best splits on a channel that hides no moves");
        }
        Spec spec = Spec.parse(coding);
        StrategyView view = new Subdivision().with(spec).view(channel, lengths);
        return new StrategySummary(
                name,
                spec.toString(),
                List.of(lengths.a(), lengths.b()),
                LimitsSummary.rate(lengths, view.rounds()),
                view.rounds(),
                view.trees().stream().map(StrategySummary::tree).toList());
    }

    private record Placed(TreeView.Part part, int depth) {}

    private static Tree tree(TreeView tree) {
        List<Placed> order = new ArrayList<>();
        collect(tree.root(), 0, order);
        IdentityHashMap<TreeView.Part, String> names = new IdentityHashMap<>();
        int steps = 0;
        int leaves = 0;
        for (Placed placed : order) {
            boolean leaf = placed.part().kind() == TreeView.Kind.LEAF;
            names.put(placed.part(), leaf ? letters(leaves++) : Integer.toString(++steps));
        }
        List<Node> nodes = order.stream().map(placed -> node(placed, names)).toList();
        return new Tree(tree.share(), LimitsSummary.pair(tree.rates()), tree.weightsA(), tree.weightsB(), nodes);
    }

    private static void collect(TreeView.Part part, int depth, List<Placed> order) {
        order.add(new Placed(part, depth));
        part.children().forEach(child -> collect(child, depth + 1, order));
    }

    private static Node node(Placed placed, IdentityHashMap<TreeView.Part, String> names) {
        TreeView.Part part = placed.part();
        return new Node(
                Objects.requireNonNull(names.get(part)),
                part.kind().name().toLowerCase(Locale.ROOT),
                placed.depth(),
                part.chance(),
                part.cells().stream().map(cell -> List.of(cell.a(), cell.b())).toList(),
                part.a(),
                part.b(),
                part.children().stream().map(names::get).toList());
    }

    private static String letters(int number) {
        return (number < LETTERS ? "" : letters(number / LETTERS - 1)) + (char) ('a' + number % LETTERS);
    }
}
