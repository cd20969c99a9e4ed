package dev.deuce.codings.trellis;

import dev.deuce.core.automaton.Transitions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The sequences of moves of an inner code, as paths through a graph that repeats after some rounds. An edge has a move, a
 * chance, and a label whose digits it carries, the least significant first. Paths start in state 0.
 */
public final class Trellis {
    /** Gives the chance of a move in a state. */
    @FunctionalInterface
    public interface Chances {
        double of(int state, int move);
    }

    private record Edge(int from, int to, int move, int label, double chance) {}

    /** The edges of one round, in the order of the states that they leave. */
    static final class Section {
        final int digits;
        final int labels;
        /** The edges of state {@code s} are those from {@code first[s]} up to {@code first[s + 1]}. */
        final int[] first;

        final int[] to;
        final int[] move;
        final int[] label;
        final double[] chance;
        /** For each label and digit, the place of its value among the weights of the round's digits. */
        final int[] values;

        private final List<Edge> edges;

        private Section(int base, int states, int digits, List<Edge> edges) {
            this.edges = edges;
            this.digits = digits;
            first = new int[states + 1];
            edges.forEach(edge -> first[edge.from + 1]++);
            Arrays.parallelPrefix(first, Integer::sum);
            to = edges.stream().mapToInt(Edge::to).toArray();
            move = edges.stream().mapToInt(Edge::move).toArray();
            label = edges.stream().mapToInt(Edge::label).toArray();
            chance = edges.stream().mapToDouble(Edge::chance).toArray();
            labels = 1 + IntStream.of(label).max().orElse(0);
            values = new int[labels * digits];
            for (int i = 0; i < labels; i++) {
                for (int digit = 0, rest = i; digit < digits; digit++, rest /= base) {
                    values[i * digits + digit] = digit * base + rest % base;
                }
            }
        }
    }

    final int base;
    final int states;
    final Section[] sections;

    private Trellis(int base, int states, Section... sections) {
        this.base = base;
        this.states = states;
        this.sections = sections;
    }

    /** Returns the trellis of equally likely blocks. A block's label is its number, which is also the state within it. */
    public static Trellis ofBlocks(int base, int digits, List<List<Integer>> blocks) {
        int rounds = blocks.get(0).size();
        Section[] sections = new Section[rounds];
        for (int round = 0; round < rounds; round++) {
            List<Edge> edges = new ArrayList<>();
            for (int block = 0; block < blocks.size(); block++) {
                int to = round == rounds - 1 ? 0 : block;
                int move = blocks.get(block).get(round);
                edges.add(
                        round == 0
                                ? new Edge(0, to, move, block, 1.0 / blocks.size())
                                : new Edge(block, to, move, 0, 1));
            }
            sections[round] = new Section(base, blocks.size(), round == 0 ? digits : 0, edges);
        }
        return new Trellis(base, blocks.size(), sections);
    }

    /** Returns the trellis of a Markov chain on an automaton, in which every move carries the digits of its label. */
    public static Trellis ofAutomaton(int base, int digits, Transitions automaton, Chances chances, int[] labels) {
        List<Edge> edges = new ArrayList<>();
        for (int state = 0; state < automaton.states(); state++) {
            for (int move = 0; move < automaton.symbols(); move++) {
                if (chances.of(state, move) > 0) {
                    edges.add(
                            new Edge(state, automaton.next(state, move), move, labels[move], chances.of(state, move)));
                }
            }
        }
        return new Trellis(base, automaton.states(), new Section(base, automaton.states(), digits, edges));
    }

    /** Returns the digits of so many rounds, which must be whole periods. */
    public int digitsIn(int rounds) {
        return rounds / sections.length * sections[0].digits;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Trellis trellis && identity().equals(trellis.identity());
    }

    @Override
    public int hashCode() {
        return identity().hashCode();
    }

    private List<?> identity() {
        return List.of(
                base,
                sections[0].digits,
                Stream.of(sections).map(section -> section.edges).toList());
    }
}
