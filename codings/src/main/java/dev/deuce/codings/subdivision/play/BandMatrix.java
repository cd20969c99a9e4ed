package dev.deuce.codings.subdivision.play;

import dev.deuce.codings.internal.SplitMix64;
import dev.deuce.core.coding.Bits;
import java.util.BitSet;
import java.util.Optional;

/**
 * A public random matrix over GF(2) whose columns each have 128 bits in a band around the diagonal, as in the ribbon of
 * Dillinger and Walzer (2021). The parities of a block under it let a receiver who lacks some bits work them out, and the
 * sender need not know which. It takes about one parity more than there are such bits, and time linear in the block.
 */
record BandMatrix(int rows, int columns) {
    private static final int BAND = 2 * Long.SIZE;

    /** Returns the matrix times some bits. */
    Bits parities(Bits bits) {
        return toBits(product(bits));
    }

    /** Prepares to solve for some columns, if they are independent. Only then is the solution certain. */
    Optional<Solver> solverFor(BitSet unknown) {
        Solver solver = new Solver(this, unknown.stream().toArray());
        return solver.eliminate() ? Optional.of(solver) : Optional.empty();
    }

    /**
     * Gaussian elimination on columns. They come in the order of their bands, so a column that is reduced by earlier ones
     * stays within its own band, and so do the rows of those that reduced it.
     */
    static final class Solver {
        private final BandMatrix matrix;
        private final int[] unknown;
        // By row: the reduced column whose first bit is there, from that row on, in two words.
        private final long[] reduced;
        // By unknown: the row of its reduced column, and the rows of those that were added to it, from its band's
        // start.
        private final int[] pivots;
        private final long[] added;

        private Solver(BandMatrix matrix, int[] unknown) {
            this.matrix = matrix;
            this.unknown = unknown;
            reduced = new long[2 * matrix.rows];
            pivots = new int[unknown.length];
            added = new long[2 * unknown.length];
        }

        /** Returns the block, given the bits that are known, with zeros for the others, and its parities. */
        Bits solve(Bits known, Bits parities) {
            long[] rest = matrix.product(known);
            for (int row = 0; row < matrix.rows; row++) {
                rest[row >>> 6] ^= (parities.get(row) ? 1L : 0) << row;
            }
            long[] used = new long[rest.length];
            for (int row = 0; row < matrix.rows; row++) {
                if (has(rest, row)) {
                    add(rest, row, reduced[2 * row], reduced[2 * row + 1]);
                    used[row >>> 6] |= 1L << row;
                }
            }
            BitSet ones = new BitSet();
            for (int i = unknown.length - 1; i >= 0; i--) {
                if (has(used, pivots[i])) {
                    ones.set(unknown[i]);
                    add(used, matrix.start(unknown[i]), added[2 * i], added[2 * i + 1]);
                }
            }
            BitList block = new BitList();
            for (int column = 0; column < matrix.columns; column++) {
                block.add(known.get(column) || ones.get(column) ? 1 : 0);
            }
            return block.toBits();
        }

        private boolean eliminate() {
            for (int i = 0; i < unknown.length; i++) {
                int start = matrix.start(unknown[i]);
                long low = matrix.word(unknown[i], 0);
                long high = matrix.word(unknown[i], 1);
                int row = start;
                while (true) {
                    if (low == 0) {
                        if (high == 0) {
                            return false;
                        }
                        low = high;
                        high = 0;
                        row += Long.SIZE;
                    }
                    int skip = Long.numberOfTrailingZeros(low);
                    low = (low >>> skip) | (high << 1 << (Long.SIZE - 1 - skip));
                    high >>>= skip;
                    row += skip;
                    if (reduced[2 * row] == 0) {
                        break;
                    }
                    low ^= reduced[2 * row];
                    high ^= reduced[2 * row + 1];
                    added[2 * i + ((row - start) >>> 6)] |= 1L << (row - start);
                }
                reduced[2 * row] = low;
                reduced[2 * row + 1] = high;
                pivots[i] = row;
            }
            return true;
        }
    }

    private long[] product(Bits bits) {
        long[] sum = new long[rows / Long.SIZE + 3];
        for (int column = 0; column < columns; column++) {
            if (bits.get(column)) {
                add(sum, start(column), word(column, 0), word(column, 1));
            }
        }
        return sum;
    }

    private int start(int column) {
        return Math.max(0, Math.min(rows - BAND, (int) ((long) column * rows / columns) - BAND / 2));
    }

    /** Returns one half of a column's band. Each number of rows has a matrix of its own, and so a fresh chance. */
    private long word(int column, int half) {
        long random = SplitMix64.output(((long) rows << Integer.SIZE) + 2L * column + half + 1);
        int width = rows - half * Long.SIZE;
        return width >= Long.SIZE ? random : width <= 0 ? 0 : random & ((1L << width) - 1);
    }

    private Bits toBits(long[] words) {
        BitList bits = new BitList();
        for (int row = 0; row < rows; row++) {
            bits.add(has(words, row) ? 1 : 0);
        }
        return bits.toBits();
    }

    private static boolean has(long[] words, int row) {
        return ((words[row >>> 6] >>> row) & 1) != 0;
    }

    private static void add(long[] words, int row, long low, long high) {
        int shift = row % Long.SIZE;
        words[row >>> 6] ^= low << shift;
        words[(row >>> 6) + 1] ^= (high << shift) | (low >>> 1 >>> (Long.SIZE - 1 - shift));
        words[(row >>> 6) + 2] ^= high >>> 1 >>> (Long.SIZE - 1 - shift);
    }
}
