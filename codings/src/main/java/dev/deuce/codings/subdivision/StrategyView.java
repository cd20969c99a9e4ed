package dev.deuce.codings.subdivision;

import dev.deuce.codings.subdivision.search.Frontier;
import dev.deuce.codings.subdivision.search.Grid;
import dev.deuce.codings.subdivision.search.Tree;
import dev.deuce.codings.subdivision.search.TreeNode;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Lengths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The one or two trees that carry most of two messages, by the keys of the JSON of {@code deuce strategy}.
 *
 * @param estimatedRate of those trees, both sides together; null if there are no bits
 * @param estimatedRounds at that rate, without the requests for posts and the ends of the exchanges
 * @param trees the one with the greater share of the rounds first
 */
public record StrategyView(
        String channel,
        String coding,
        List<Integer> bits,
        @Nullable Double estimatedRate,
        double estimatedRounds,
        List<Shown> trees) {
    /** A second tree is not shown if it has less than this share, or rates that are this near the first's. */
    private static final double NEGLIGIBLE = 5e-3;

    private static final int LETTERS = 26;

    /** A tree whose nodes each stand before their children. */
    public record Shown(
            double share, List<Double> rates, List<Double> weightsA, List<Double> weightsB, List<Part> nodes) {
        /** Returns the name of the child that holds each cell of a node. */
        public Map<List<Integer>, String> nextByCell(Part node) {
            Map<List<Integer>, String> next = new HashMap<>();
            nodes.stream()
                    .filter(child -> node.children().contains(child.name()))
                    .forEach(child -> child.cells().forEach(cell -> next.put(cell, child.name())));
            return next;
        }
    }

    /**
     * A part of the unit square that both sides know to hold their atoms.
     *
     * @param name a number for a round or a post, and letters for a leaf
     * @param cells pairs of A's atom and B's
     * @param a the move or posted bit of each of A's atoms that are left
     */
    public record Part(
            String name,
            String kind,
            int depth,
            double chance,
            List<List<Integer>> cells,
            Map<Integer, String> a,
            Map<Integer, String> b,
            List<String> children) {}

    static StrategyView of(String channelName, String coding, Frontier frontier, Channel channel, Lengths lengths) {
        List<Integer> bits = List.of(lengths.a(), lengths.b());
        if (lengths.total() == 0) {
            return new StrategyView(channelName, coding, bits, null, 0, List.of());
        }
        Frontier.Mix mix = frontier.mixFor(lengths.a(), lengths.b());
        Tree main = mix.main();
        Tree other = main.equals(mix.first()) ? mix.second() : mix.first();
        double share = mix.roundsOf(main) / mix.rounds();
        double apart = Math.abs(main.rates().a() - other.rates().a())
                + Math.abs(main.rates().b() - other.rates().b());
        List<Shown> trees = share > 1 - NEGLIGIBLE || apart < NEGLIGIBLE
                ? List.of(shown(main, 1, channel))
                : List.of(shown(main, share, channel), shown(other, 1 - share, channel));
        return new StrategyView(
                channelName, coding, bits, (double) lengths.total() / mix.rounds(), mix.rounds(), trees);
    }

    private static Shown shown(Tree tree, double share, Channel channel) {
        List<Part> parts = new ArrayList<>();
        add(tree, 0, 0, channel, parts);
        return new Shown(
                share,
                List.of(tree.rates().a(), tree.rates().b()),
                weights(tree, Side.A),
                weights(tree, Side.B),
                parts);
    }

    /** Adds a node and all below it, and returns its name. */
    private static String add(Tree tree, int number, int depth, Channel channel, List<Part> parts) {
        TreeNode node = tree.nodes().get(number);
        String kind = node.isLeaf() ? "leaf" : node.step().post() ? "post" : "round";
        int leaves = (int) parts.stream().filter(part -> part.a().isEmpty()).count();
        String name = node.isLeaf() ? letters(leaves) : Integer.toString(parts.size() - leaves + 1);
        List<List<Integer>> cells = IntStream.range(0, tree.atoms() * tree.atoms())
                .mapToObj(i -> List.of(i / tree.atoms(), i % tree.atoms()))
                .filter(cell -> (node.cells() & Grid.cell(Side.A, cell.get(0), cell.get(1))) != 0)
                .toList();
        List<String> children = new ArrayList<>();
        parts.add(new Part(
                name,
                kind,
                depth,
                tree.chance(node.cells()),
                cells,
                labels(node, Side.A, channel),
                labels(node, Side.B, channel),
                children));
        if (!node.isLeaf()) {
            node.step().children().forEach(child -> children.add(add(tree, child, depth + 1, channel, parts)));
        }
        return name;
    }

    private static List<Double> weights(Tree tree, Side side) {
        return IntStream.range(0, tree.atoms())
                .mapToObj(atom -> tree.chance(side, atom))
                .toList();
    }

    private static Map<Integer, String> labels(TreeNode node, Side side, Channel channel) {
        Map<Integer, String> labels = new LinkedHashMap<>();
        for (int rest = node.isLeaf() ? 0 : node.atoms(side); rest != 0; rest &= rest - 1) {
            int label = node.step().labels(side).ofFirst(rest);
            labels.put(
                    Integer.numberOfTrailingZeros(rest),
                    node.step().post()
                            ? Integer.toString(label)
                            : channel.moves(side).get(label));
        }
        return labels;
    }

    private static String letters(int number) {
        return (number < LETTERS ? "" : letters(number / LETTERS - 1)) + (char) ('a' + number % LETTERS);
    }
}
