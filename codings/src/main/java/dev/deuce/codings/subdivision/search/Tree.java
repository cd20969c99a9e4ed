package dev.deuce.codings.subdivision.search;

import static dev.deuce.core.internal.transcript.Sides.index;

import dev.deuce.codings.interval.Partition;
import dev.deuce.core.channel.Rates;
import dev.deuce.core.channel.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A tree of rounds and posts with the weights of its atoms, ready to be played. It is immutable. */
public final class Tree {
    /** The weights of a side add up to about this. */
    private static final int TOTAL = 1 << 24;

    private final List<TreeNode> nodes;
    private final double[][] weights;
    private final Measure measure;
    private final Yield mean;
    private final Rates rates;
    // By node, side and the set of atoms that the side has left.
    private final Partition[][][] partitions;
    // By the number of earlier posts on the path, and side.
    private final List<double[]> posted = new ArrayList<>();

    /** Takes the nodes, the root first and each before its children, and rounds the weights to integers. */
    public Tree(List<TreeNode> nodes, double[][] exactWeights) {
        this.nodes = nodes;
        weights = new double[2][];
        Arrays.setAll(weights, side -> rounded(exactWeights[side]));
        measure = new Measure(weights);
        mean = Yield.of(nodes, measure);
        rates = mean.rates();
        partitions = new Partition[nodes.size()][2][1 << atoms()];
        prepare(0, 0);
    }

    /** Returns the tree of one round in which a side sends as fast as it can while its peer listens, if it can be heard. */
    public static Optional<Tree> oneWay(Table table, Side sender) {
        Side listener = sender.peer();
        int[] moves = {};
        int held = 0;
        for (int move = 0; move < table.moves(listener); move++) {
            int[] distinct = Arrays.stream(table.soundingAlike(listener, move))
                    .filter(alike -> alike != 0)
                    .map(Integer::numberOfTrailingZeros)
                    .sorted()
                    .toArray();
            if (distinct.length > moves.length) {
                moves = distinct;
                held = move;
            }
        }
        if (moves.length < 2) {
            return Optional.empty();
        }
        int[] holding = new int[moves.length];
        Arrays.fill(holding, held);
        Labelling sent = new Labelling(sender, moves, table.moves(sender));
        Labelling listening = new Labelling(listener, holding, table.moves(listener));
        int all = (1 << moves.length) - 1;
        long square = Grid.rectangle(all, all);
        List<Integer> children = IntStream.rangeClosed(1, moves.length).boxed().toList();
        Step step = sender == Side.A
                ? new Step(false, sent, listening, 0, 0, children)
                : new Step(false, listening, sent, 0, 0, children);
        List<TreeNode> nodes = new ArrayList<>(List.of(new TreeNode(square, List.of(step))));
        Arrays.stream(moves).forEach(move -> nodes.add(new TreeNode(square & sent.cellsWith(move), List.of())));
        double[] equal = new double[moves.length];
        Arrays.fill(equal, 1);
        return Optional.of(new Tree(nodes, new double[][] {equal, equal}));
    }

    public int atoms() {
        return weights[0].length;
    }

    public List<TreeNode> nodes() {
        return nodes;
    }

    public double[][] weights() {
        return new double[][] {weights[0].clone(), weights[1].clone()};
    }

    public double chance(long cells) {
        return measure.of(cells);
    }

    public double chance(Side side, int atom) {
        return measure.of(side, 1 << atom);
    }

    public Rates rates() {
        return rates;
    }

    /** Returns the most posts on a path. */
    public int posts() {
        return posted.size();
    }

    /** Returns how a side divides its candidates among the labels of a node, when it has a set of atoms left. */
    public Partition partition(int node, Side side, int atomSet) {
        return partitions[node][index(side)][atomSet];
    }

    /**
     * Returns how many bits of its message a side adds, for each play, to the posts that have so many before them. That
     * gives their delivery the same ratio of lengths as this tree serves best.
     */
    public double filling(int earlierPosts, Side side) {
        return Math.max(0, roundsOfDelivery(earlierPosts) * rates.of(side) - posted.get(earlierPosts)[index(side)]);
    }

    public double roundsOfPlay() {
        return mean.rounds();
    }

    /** Returns the rounds, for each play, that this tree itself takes to deliver a stage of posts. */
    public double roundsOfDelivery(int earlierPosts) {
        double[] bits = posted.get(earlierPosts);
        return Math.max(bits[0] / rates.a(), bits[1] / rates.b());
    }

    public double roundsWithDelivery() {
        double rounds = roundsOfPlay();
        for (int stage = 0; stage < posts(); stage++) {
            rounds += roundsOfDelivery(stage);
        }
        return rounds;
    }

    /** Returns all that decides the moves, in integers: JVMs differ in how they print doubles and records. */
    public String description() {
        StringBuilder text = new StringBuilder();
        Arrays.stream(weights)
                .flatMapToDouble(Arrays::stream)
                .forEach(weight -> text.append((long) weight).append(' '));
        for (TreeNode node : nodes) {
            text.append(node.cells()).append(' ');
            node.steps()
                    .forEach(step -> text.append(step.post()).append(step.a()).append(step.b()));
        }
        return text.toString();
    }

    private void prepare(int number, int earlierPosts) {
        TreeNode node = nodes.get(number);
        if (node.isLeaf()) {
            return;
        }
        Step step = node.step();
        if (step.post() && posted.size() == earlierPosts) {
            posted.add(new double[2]);
        }
        for (Side side : Side.values()) {
            for (int set = 1; set < 1 << atoms(); set++) {
                int[] shares = new int[step.labels(side).choices()];
                for (int atom = 0; atom < atoms(); atom++) {
                    shares[step.labels(side).of(atom)] += ((set >> atom) & 1) * (int) weights[index(side)][atom];
                }
                partitions[number][index(side)][set] = new Partition(shares);
            }
            if (step.post()) {
                posted.get(earlierPosts)[index(side)] += measure.of(step.unsureOf(side));
            }
        }
        step.children().forEach(child -> prepare(child, earlierPosts + (step.post() ? 1 : 0)));
    }

    private static double[] rounded(double[] weights) {
        double total = 0;
        for (double weight : weights) {
            total += weight;
        }
        double scale = TOTAL / total;
        return Arrays.stream(weights)
                .map(weight -> Math.max(1, Math.rint(weight * scale)))
                .toArray();
    }
}
