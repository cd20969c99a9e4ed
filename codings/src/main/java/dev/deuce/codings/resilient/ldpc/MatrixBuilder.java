package dev.deuce.codings.resilient.ldpc;

import java.util.BitSet;
import java.util.Random;

/**
 * Draws the parity-check matrix of a repeat-accumulate code: the data columns, then a staircase. Each entry of a data
 * column takes the best of a few random rows: the one that closes the fewest short cycles, and then the emptiest. This is
 * a cheap relative of progressive edge growth (Hu, Eleftheriou and Arnold, 2005). A column of weight w costs O(w^2).
 */
final class MatrixBuilder {
    private static final int DRAWS = 10;

    /** Pairs of rows beyond this many share their marks, which only turns down a few good rows. */
    private static final int MAX_PAIRS = 1 << 25;

    /** Rows of one column that are nearer than this would be joined by a short stretch of the staircase. */
    private static final int SPACING = 24;

    private final int rows;
    private final Random random;
    private final int[] rowWeight;
    private final BitSet sharedPairs = new BitSet();
    private final int[] row;

    private MatrixBuilder(int rows, int entries, Random random) {
        this.rows = rows;
        this.random = random;
        rowWeight = new int[rows];
        row = new int[entries];
    }

    /** Returns the matrix. Its parity column {@code i} has -1 in row {@code i}, and 1 in the next row if there is one. */
    static SparseMatrix build(int base, int rows, int[] dataWeights, Random random) {
        int data = dataWeights.length;
        int[] start = new int[data + rows + 1];
        for (int column = 0; column < data + rows; column++) {
            start[column + 1] =
                    start[column] + (column < data ? dataWeights[column] : Math.min(2, data + rows - column));
        }
        MatrixBuilder builder = new MatrixBuilder(rows, start[data + rows], random);
        for (int column = 0; column < data; column++) {
            builder.drawColumn(start[column], start[column + 1]);
        }
        byte[] value = new byte[builder.row.length];
        for (int entry = 0; entry < start[data]; entry++) {
            value[entry] = (byte) (1 + random.nextInt(base - 1));
        }
        for (int step = 0; start[data] + step < value.length; step++) {
            builder.row[start[data] + step] = (step + 1) / 2;
            value[start[data] + step] = (byte) (step % 2 == 0 ? base - 1 : 1);
        }
        return new SparseMatrix(base, rows, start, builder.row, value);
    }

    private void drawColumn(int from, int to) {
        int spacing = Math.min(SPACING, rows / (3 * (to - from) + 1));
        for (int entry = from; entry < to; entry++) {
            long lowest = Long.MAX_VALUE;
            for (int draw = 0; draw < DRAWS || lowest == Long.MAX_VALUE; draw++) {
                int candidate = random.nextInt(rows);
                long cost = cost(candidate, from, entry, spacing);
                if (cost < lowest) {
                    lowest = cost;
                    row[entry] = candidate;
                }
            }
            rowWeight[row[entry]]++;
            for (int other = from; other < entry; other++) {
                sharedPairs.set(pair(row[entry], row[other]));
            }
        }
    }

    /** Rates a row for a column that has some entries already. The largest long rules it out. */
    private long cost(int candidate, int from, int to, int spacing) {
        long cycles = 0;
        for (int entry = from; entry < to; entry++) {
            if (Math.abs(candidate - row[entry]) <= spacing) {
                return Long.MAX_VALUE;
            }
            cycles += sharedPairs.get(pair(candidate, row[entry])) ? 1 : 0;
        }
        return (cycles << Integer.SIZE) + rowWeight[candidate];
    }

    private int pair(int a, int b) {
        return (Math.min(a, b) * rows + Math.max(a, b)) & (MAX_PAIRS - 1);
    }
}
