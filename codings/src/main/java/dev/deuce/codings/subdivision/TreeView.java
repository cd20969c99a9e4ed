package dev.deuce.codings.subdivision;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.limits.Rates;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A tree as it is shown.
 *
 * @param share its share of the rounds, for long messages
 * @param rates what it sends a round on long messages, with its posts paid for
 * @param weightsA the chances of A's atoms, which are the rows of the unit square
 * @param weightsB those of B's, the columns
 */
public record TreeView(double share, Rates rates, List<Double> weightsA, List<Double> weightsB, Part root) {
    /** What happens at a node. */
    public enum Kind {
        ROUND,
        POST,
        LEAF
    }

    /** A pair of atoms, each numbered from 0. */
    public record Cell(int a, int b) {}

    /**
     * A node: a part of the square that both sides know to hold their atoms.
     *
     * @param a the move or posted bit of each of A's atoms, by their numbers; none at a leaf
     */
    public record Part(
            Kind kind,
            double chance,
            List<Cell> cells,
            Map<Integer, String> a,
            Map<Integer, String> b,
            List<Part> children) {}

    static TreeView of(Tree tree, double share, Channel channel) {
        return new TreeView(share, tree.rates(), weights(tree, Side.A), weights(tree, Side.B), part(tree, 0, channel));
    }

    private static List<Double> weights(Tree tree, Side side) {
        return IntStream.range(0, tree.atoms())
                .mapToObj(atom -> tree.chance(side, atom))
                .toList();
    }

    private static Part part(Tree tree, int number, Channel channel) {
        Node node = tree.nodes().get(number);
        List<Cell> cells = IntStream.range(0, tree.atoms() * tree.atoms())
                .mapToObj(i -> new Cell(i / tree.atoms(), i % tree.atoms()))
                .filter(cell -> (node.cells() & Grid.cell(Side.A, cell.a(), cell.b())) != 0)
                .toList();
        double chance = tree.chance(node.cells());
        if (node.isLeaf()) {
            return new Part(Kind.LEAF, chance, cells, Map.of(), Map.of(), List.of());
        }
        return new Part(
                node.step().post() ? Kind.POST : Kind.ROUND,
                chance,
                cells,
                labels(node, Side.A, channel),
                labels(node, Side.B, channel),
                node.step().children().stream()
                        .map(child -> part(tree, child, channel))
                        .toList());
    }

    private static Map<Integer, String> labels(Node node, Side side, Channel channel) {
        Map<Integer, String> labels = new LinkedHashMap<>();
        for (int rest = node.atoms(side); rest != 0; rest &= rest - 1) {
            int label = node.step().labels(side).ofFirst(rest);
            labels.put(
                    Integer.numberOfTrailingZeros(rest),
                    node.step().post()
                            ? Integer.toString(label)
                            : channel.moves(side).get(label));
        }
        return labels;
    }
}
