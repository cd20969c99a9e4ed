package dev.deuce.codings.resilient.ldpc;

import java.util.Arrays;

/** Gaussian elimination that solves each check for one digit, in an order of the caller's choice. With m checks it costs O(m^3). */
final class SolvedChecks {
    /** The digit that each row is solved for, or -1. The rows fill roughly from the first to the last. */
    final int[] pivots;

    private final SparseMatrix matrix;
    private final int base;

    /** The row operations so far, as the image of each unit column. */
    private final PackedVectors transform;

    private final PackedVectors multiples;
    private int rank;

    SolvedChecks(SparseMatrix matrix) {
        this.matrix = matrix;
        base = matrix.base;
        transform = vectors(matrix.rows);
        for (int row = 0; row < matrix.rows; row++) {
            transform.setDigit(row, row, 1);
        }
        multiples = vectors(base);
        pivots = new int[matrix.rows];
        Arrays.fill(pivots, -1);
    }

    PackedVectors vectors(int count) {
        return new PackedVectors(base, matrix.rows, count);
    }

    /** Solves a row for a digit, and tells whether it could: not if its column depends on those of the earlier pivots. */
    boolean solveFor(int digit) {
        if (rank == matrix.rows) {
            return false;
        }
        reduce(digit);
        int row = 0;
        while (row < matrix.rows && (pivots[row] >= 0 || multiples.digit(1, row) == 0)) {
            row++;
        }
        if (row == matrix.rows) {
            return false;
        }
        pivots[row] = digit;
        rank++;
        int inverse = 1;
        while (inverse * multiples.digit(1, row) % base != 1) {
            inverse++;
        }
        for (int image = 0; image < matrix.rows; image++) {
            int scaled = transform.digit(image, row) * inverse % base;
            if (scaled != 0) {
                transform.setSum(image, image, multiples, base - scaled);
                transform.setDigit(image, row, scaled);
            }
        }
        return true;
    }

    /** Returns a digit's column after the row operations, times each factor from 0 up. The next call overwrites them. */
    PackedVectors reduce(int digit) {
        multiples.clear(1);
        for (int entry = matrix.start[digit]; entry < matrix.start[digit + 1]; entry++) {
            multiples.addMultiple(1, matrix.value[entry], transform, matrix.row[entry]);
        }
        for (int factor = 2; factor < base; factor++) {
            multiples.setSum(factor, factor - 1, multiples, 1);
        }
        return multiples;
    }
}
