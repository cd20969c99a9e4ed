package dev.deuce.core.limits.graph;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.DeclinedException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A set of A's moves and a set of B's, all of whose pairs may be played in one state. Moves are simultaneous, so what
 * can happen in a round always lies within a rectangle.
 */
public final class Rectangle {
    /** The most maximal rectangles of one state; no state with at most 12 moves on one side has more. */
    static final int MAX_PER_STATE = 4096;

    private final int[] movesA;
    private final int[] movesB;
    /** The next state of each pair, as the subgraph numbers it. */
    public final int[][] next;

    private Rectangle(long rows, long columns, int[][] table) {
        movesA = members(rows);
        movesB = members(columns);
        next = new int[movesA.length][movesB.length];
        for (int i = 0; i < movesA.length; i++) {
            for (int j = 0; j < movesB.length; j++) {
                next[i][j] = table[movesA[i]][movesB[j]];
            }
        }
    }

    /**
     * Returns, in a fixed order, the rectangles of a state's table that cannot be enlarged. Their sets of columns are
     * the intersections of rows.
     *
     * @throws DeclinedException if there are too many
     */
    public static List<Rectangle> maximal(int[][] table, String state) {
        long[] allowed = new long[table.length];
        Set<Long> columnSets = new LinkedHashSet<>();
        for (int row = 0; row < table.length; row++) {
            for (int column = 0; column < table[row].length; column++) {
                allowed[row] |= table[row][column] == Channel.FORBIDDEN ? 0 : 1L << column;
            }
            for (long earlier : new ArrayList<>(columnSets)) {
                columnSets.add(earlier & allowed[row]);
            }
            columnSets.add(allowed[row]);
            columnSets.remove(0L);
            if (columnSets.size() > MAX_PER_STATE) {
                throw new DeclinedException("the state '" + state + "' has more than " + MAX_PER_STATE
                        + " maximal rectangles of allowed pairs, which is too many to optimise over");
            }
        }
        List<Rectangle> rectangles = new ArrayList<>();
        for (long columns : columnSets) {
            long rows = 0;
            for (int row = 0; row < table.length; row++) {
                rows |= (allowed[row] & columns) == columns ? 1L << row : 0;
            }
            rectangles.add(new Rectangle(rows, columns, table));
        }
        return rectangles;
    }

    public int pairs() {
        return movesA.length * movesB.length;
    }

    public int[] moves(Side side) {
        return side == Side.A ? movesA : movesB;
    }

    public int next(Side side, int move, int peerMove) {
        return side == Side.A ? next[move][peerMove] : next[peerMove][move];
    }

    private static int[] members(long set) {
        int[] members = new int[Long.bitCount(set)];
        long rest = set;
        for (int i = 0; i < members.length; i++) {
            members[i] = Long.numberOfTrailingZeros(rest);
            rest &= rest - 1;
        }
        return members;
    }
}
