package dev.deuce.simulator.cli.limits;

import static dev.deuce.simulator.cli.limits.LimitsTable.line;
import static dev.deuce.simulator.cli.output.TextTable.decimal;

import dev.deuce.codings.subdivision.StrategyView;
import dev.deuce.codings.subdivision.StrategyView.Part;
import dev.deuce.codings.subdivision.StrategyView.Shown;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.cli.output.TextTable;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A strategy as people read it: an indented tree with a picture of each round and post. */
record StrategyTable(Channel channel, Lengths lengths, StrategyView strategy) {
    private static final String OUTSIDE = ".";

    void print(PrintWriter out) {
        out.println("Strategy of " + strategy.coding() + " on " + channel.name() + " for " + lengths + " bits");
        out.println();
        if (strategy.estimatedRate() == null) {
            out.println("There are no bits to send, so no tree is played.");
            return;
        }
        line(out, "rate", decimal(strategy.estimatedRate(), 5), "estimate for these trees: bits a round, both sides");
        line(
                out,
                "rounds",
                decimal(strategy.estimatedRounds(), 2),
                "estimate at that rate; deuce compare measures them");
        out.println();
        out.println("Each side's message lies in one of its atoms. A picture has a row for each of A's atoms and a");
        out.println("column for each of B's, with their moves at the edges, and in each cell the node that follows.");
        out.println("A dot is a cell outside the node. Letters are leaves: there each side knows what the other has");
        out.println("played, and the next tree begins.");
        if (strategy.trees().stream().flatMap(tree -> tree.nodes().stream()).anyMatch(StrategyTable::isPost)) {
            out.println("A post takes no round: its bits are delivered later, and the rates pay for them.");
        }
        for (int i = 0; i < strategy.trees().size(); i++) {
            printTree(out, i + 1, strategy.trees().get(i));
        }
    }

    private static void printTree(PrintWriter out, int number, Shown tree) {
        out.println();
        out.println("Tree " + number
                + (tree.share() < 1 ? ", for " + decimal(100 * tree.share(), 1) + "% of the rounds" : "")
                + ": A sends " + decimal(tree.rates().get(0), 5) + " and B "
                + decimal(tree.rates().get(1), 5) + " bits a round");
        TextTable weights = new TextTable(List.of("atom", "weight for A", "weight for B"));
        for (int atom = 0; atom < tree.weightsA().size(); atom++) {
            weights.add(List.of(
                    Integer.toString(atom),
                    decimal(tree.weightsA().get(atom), 5),
                    decimal(tree.weightsB().get(atom), 5)));
        }
        weights.print(out);
        out.println();
        for (Part node : tree.nodes()) {
            String indent = "    ".repeat(node.depth());
            String head = indent + node.name() + ": " + node.kind() + ", chance " + decimal(node.chance(), 5);
            if (node.children().isEmpty()) {
                out.println(head + ", A in " + atoms(node, 0) + ", B in " + atoms(node, 1));
            } else {
                out.println(head);
                picture(tree, node).forEach(row -> out.println((indent + "    " + row).stripTrailing()));
            }
        }
    }

    private static boolean isPost(Part node) {
        return node.kind().equals("post");
    }

    private static String atoms(Part leaf, int side) {
        return leaf.cells().stream()
                .map(cell -> cell.get(side))
                .distinct()
                .sorted()
                .map(String::valueOf)
                .collect(Collectors.joining(",", "{", "}"));
    }

    private static List<String> picture(Shown tree, Part node) {
        Map<List<Integer>, String> next = tree.nextByCell(node);
        int atoms = tree.weightsB().size();
        String corner = "A\\B";
        int edge =
                Math.max(corner.length(), TextTable.widest(List.copyOf(node.a().values())));
        int width = 1
                + Math.max(
                        TextTable.widest(node.children()),
                        TextTable.widest(List.copyOf(node.b().values())));
        List<String> rows = new ArrayList<>();
        rows.add(TextTable.right(corner, edge) + " |"
                + row(atoms, width, b -> node.b().getOrDefault(b, "")));
        rows.add("-".repeat(edge + 1) + "+" + "-".repeat(atoms * width));
        IntStream.range(0, tree.weightsA().size())
                .forEach(a -> rows.add(TextTable.right(node.a().getOrDefault(a, ""), edge) + " |"
                        + row(atoms, width, b -> next.getOrDefault(List.of(a, b), OUTSIDE))));
        return rows;
    }

    private static String row(int atoms, int width, IntFunction<String> text) {
        return IntStream.range(0, atoms)
                .mapToObj(atom -> TextTable.right(text.apply(atom), width))
                .collect(Collectors.joining());
    }
}
