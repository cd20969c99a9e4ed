package dev.deuce.codings.subdivision.search;

import dev.deuce.core.channel.Side;

/** The unit square cut into atoms: a row for each of A's, and a column for each of B's. A set of cells is a bit mask. */
public final class Grid {
    /** The most atoms a side. The cell in row {@code i} and column {@code j} is bit {@code 8 i + j}. */
    public static final int MAX_ATOMS = 6;

    private static final long FIRST_COLUMN = 0x0101010101010101L;

    private Grid() {}

    /** Returns the cells of a set of A's atoms and a set of B's. */
    public static long rectangle(int atomsA, int atomsB) {
        return band(Side.A, atomsA) & band(Side.B, atomsB);
    }

    /** Returns the rows or columns of some atoms of a side. */
    static long band(Side side, int atoms) {
        if (side == Side.B) {
            return FIRST_COLUMN * atoms;
        }
        long rows = 0;
        for (int rest = atoms; rest != 0; rest &= rest - 1) {
            rows |= 0xFFL << (Byte.SIZE * Integer.numberOfTrailingZeros(rest));
        }
        return rows;
    }

    /** Returns the atoms of a side that have some of the cells. */
    public static int atoms(Side side, long cells) {
        int atoms = 0;
        for (int row = 0; row < MAX_ATOMS; row++) {
            int columns = row(cells, row);
            atoms |= side == Side.B ? columns : columns == 0 ? 0 : 1 << row;
        }
        return atoms;
    }

    /** Returns the columns that some cells have in a row. */
    static int row(long cells, int row) {
        return (int) (cells >>> (Byte.SIZE * row)) & 0xFF;
    }

    /** Returns the cell of an atom of a side and an atom of its peer. */
    public static long cell(Side side, int atom, int peerAtom) {
        return 1L << (side == Side.A ? Byte.SIZE * atom + peerAtom : Byte.SIZE * peerAtom + atom);
    }
}
