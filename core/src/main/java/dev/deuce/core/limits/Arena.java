package dev.deuce.core.limits;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A set of a channel's states, numbered from 0, with the rectangles that keep play inside it. */
final class Arena {
    private final int[] states;
    private final List<List<Rectangle>> rectangles = new ArrayList<>();

    Arena(Channel channel, int[] states) {
        this.states = states;
        Map<Integer, Integer> numbers = new HashMap<>();
        for (int state : states) {
            numbers.put(state, numbers.size());
        }
        int[][] table =
                new int[channel.moves(Side.A).size()][channel.moves(Side.B).size()];
        for (int state : states) {
            for (int a = 0; a < table.length; a++) {
                for (int b = 0; b < table[a].length; b++) {
                    table[a][b] = numbers.getOrDefault(channel.next(state, a, b), Channel.FORBIDDEN);
                }
            }
            rectangles.add(Rectangle.maximal(table, channel.states().get(state)));
        }
    }

    int size() {
        return states.length;
    }

    /** The channel's number of one of these states. */
    int state(int number) {
        return states[number];
    }

    int[] states() {
        return states;
    }

    List<Rectangle> rectangles(int number) {
        return rectangles.get(number);
    }

    /** Tells whether a strongly connected arena has a cycle, so that play can stay in it. */
    boolean canStay() {
        return !rectangles.get(0).isEmpty();
    }

    /** Tells whether a side has a choice somewhere. In a strongly connected arena its rate is positive exactly then. */
    boolean carries(Side side) {
        for (List<Rectangle> ofState : rectangles) {
            for (Rectangle rectangle : ofState) {
                if (rectangle.moves(side).length > 1) {
                    return true;
                }
            }
        }
        return false;
    }
}
