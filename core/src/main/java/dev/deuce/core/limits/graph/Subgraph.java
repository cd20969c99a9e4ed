package dev.deuce.core.limits.graph;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A set of a channel's states, numbered from 0, with the rectangles that keep play inside it. */
public final class Subgraph {
    /** The fewest steps that solving a channel takes for each pair of moves in each of its rectangles. */
    private static final long LEAST_STEPS_A_PAIR = 10_000;

    private final Channel channel;
    private final int[] states;
    private final WorkBudget budget;
    private final Map<Integer, Integer> numbers = new HashMap<>();
    private int @Nullable [] distances;
    private final List<List<Rectangle>> rectangles = new ArrayList<>();

    Subgraph(Channel channel, int[] states, WorkBudget budget) {
        this.budget = budget;
        this.channel = channel;
        this.states = states;
        for (int state : states) {
            numbers.put(state, numbers.size());
        }
    }

    /** Lists the rectangles when they are first needed: there can be millions, and the components alone are cheap. */
    private List<List<Rectangle>> rectangles() {
        if (!rectangles.isEmpty()) {
            return rectangles;
        }
        List<List<Rectangle>> all = new ArrayList<>();
        int[][] table =
                new int[channel.moves(Side.A).size()][channel.moves(Side.B).size()];
        long pairs = 0;
        for (int state : states) {
            for (int a = 0; a < table.length; a++) {
                for (int b = 0; b < table[a].length; b++) {
                    table[a][b] = numbers.getOrDefault(channel.next(state, a, b), Channel.FORBIDDEN);
                }
            }
            List<Rectangle> found = Rectangle.maximal(table, channel.states().get(state));
            all.add(found);
            pairs += found.stream().mapToLong(Rectangle::pairs).sum();
            budget.require(LEAST_STEPS_A_PAIR * pairs);
        }
        rectangles.addAll(all);
        return rectangles;
    }

    public WorkBudget budget() {
        return budget;
    }

    public int size() {
        return states.length;
    }

    /** The number here of one of the channel's states, or -1 if it lies outside. */
    public int number(int state) {
        return numbers.getOrDefault(state, -1);
    }

    /** The fewest rounds from one of the channel's states to this set, or -1 if there is no way. */
    public synchronized int distanceFrom(int state) {
        if (distances == null) {
            BitSet goals = new BitSet();
            Arrays.stream(states).forEach(goals::set);
            distances = channel.distancesTo(goals);
        }
        return distances[state];
    }

    /** The channel's numbers of these states. */
    public int[] states() {
        return states;
    }

    public List<Rectangle> rectangles(int number) {
        return rectangles().get(number);
    }

    /** Tells whether a strongly connected subgraph has a cycle, so that play can stay in it. */
    public boolean hasCycle() {
        return !rectangles().get(0).isEmpty();
    }

    /** Tells whether a side has a choice somewhere. In a strongly connected subgraph its rate is positive exactly then. */
    public boolean carries(Side side) {
        for (List<Rectangle> ofState : rectangles()) {
            for (Rectangle rectangle : ofState) {
                if (rectangle.moves(side).length > 1) {
                    return true;
                }
            }
        }
        return false;
    }
}
