package dev.deuce.codings.resilient.ldpc;

import java.util.Arrays;

/** A matrix over GF(p), stored by columns. The arrays are shared with its readers, who never change them. */
final class SparseMatrix {
    final int base;
    final int rows;
    final int columns;

    /** The entries of column {@code j} are those from {@code start[j]} up to {@code start[j + 1]}. */
    final int[] start;

    final int[] row;
    final byte[] value;

    SparseMatrix(int base, int rows, int[] start, int[] row, byte[] value) {
        this.base = base;
        this.rows = rows;
        this.columns = start.length - 1;
        this.start = start;
        this.row = row;
        this.value = value;
    }

    /** Returns the product of this matrix's transpose and a vector. */
    byte[] transposeTimes(byte[] vector) {
        byte[] product = new byte[columns];
        for (int column = 0; column < columns; column++) {
            product[column] = (byte) dot(column, vector);
        }
        return product;
    }

    /** Returns the inner product of a column and a vector. */
    int dot(int column, byte[] vector) {
        int sum = 0;
        for (int entry = start[column]; entry < start[column + 1]; entry++) {
            sum += value[entry] * vector[row[entry]];
        }
        return sum % base;
    }

    /** Returns the matrix of some of the columns. */
    SparseMatrix select(int[] chosen) {
        int[] newStart = new int[chosen.length + 1];
        for (int i = 0; i < chosen.length; i++) {
            newStart[i + 1] = newStart[i] + start[chosen[i] + 1] - start[chosen[i]];
        }
        int[] newRow = new int[newStart[chosen.length]];
        byte[] newValue = new byte[newRow.length];
        for (int i = 0; i < chosen.length; i++) {
            int weight = newStart[i + 1] - newStart[i];
            System.arraycopy(row, start[chosen[i]], newRow, newStart[i], weight);
            System.arraycopy(value, start[chosen[i]], newValue, newStart[i], weight);
        }
        return new SparseMatrix(base, rows, newStart, newRow, newValue);
    }

    SparseMatrix transpose() {
        int[] newStart = new int[rows + 1];
        for (int i : row) {
            newStart[i + 1]++;
        }
        for (int i = 0; i < rows; i++) {
            newStart[i + 1] += newStart[i];
        }
        int[] next = Arrays.copyOf(newStart, rows);
        int[] newRow = new int[row.length];
        byte[] newValue = new byte[row.length];
        for (int column = 0; column < columns; column++) {
            for (int entry = start[column]; entry < start[column + 1]; entry++) {
                int place = next[row[entry]]++;
                newRow[place] = column;
                newValue[place] = value[entry];
            }
        }
        return new SparseMatrix(base, columns, newStart, newRow, newValue);
    }
}
