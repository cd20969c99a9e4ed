package dev.deuce.codings.store.erasure;

import static dev.deuce.codings.store.erasure.BinaryField.BITS;
import static dev.deuce.codings.store.erasure.BinaryField.multiply;

import java.util.BitSet;

/**
 * Goes between the values of a polynomial at the elements 0 to {@code n - 1} and its coefficients in the basis of Lin,
 * Chung and Han (2014), where {@code n} is a power of two. Each method works in place and takes time {@code n log n}.
 *
 * <p>Let {@code s_j} be the polynomial that is 0 on the elements below {@code 2^j} and 1 at {@code 2^j}. It is additive,
 * and its derivative is constant. Basis polynomial {@code i} is the product of the {@code s_j} for the bits of {@code i}.
 */
final class AdditiveFft {
    /** At {@code offset + 2^j}, the value {@code s_j(offset)}, for an offset that is a multiple of 2^(j+1). */
    private static final char[] TWIDDLE = new char[BinaryField.SIZE];

    /** At {@code i}, the logarithm of the product of the derivatives of the {@code s_j} for the bits of {@code i}. */
    private static final char[] LOG_SCALE = new char[BinaryField.SIZE];

    static {
        // The values at the powers of two, and the derivative, of s_j before it is scaled.
        int[] atPower = new int[BITS];
        int derivative = 1;
        for (int bit = 0; bit < BITS; bit++) {
            atPower[bit] = 1 << bit;
        }
        for (int j = 0; j < BITS; j++) {
            int scale = atPower[j];
            int logDerivative = BinaryField.log(BinaryField.divide(derivative, scale));
            for (int i = 0; i < 1 << j; i++) {
                LOG_SCALE[i + (1 << j)] = (char) ((LOG_SCALE[i] + logDerivative) % BinaryField.ORDER);
            }
            for (int offset = 0; offset < BinaryField.SIZE; offset += 2 << j) {
                int value = 0;
                for (int bits = offset; bits != 0; bits &= bits - 1) {
                    value ^= atPower[Integer.numberOfTrailingZeros(bits)];
                }
                TWIDDLE[offset + (1 << j)] = (char) BinaryField.divide(value, scale);
            }
            derivative = multiply(derivative, scale);
            for (int bit = 0; bit < BITS; bit++) {
                atPower[bit] = multiply(atPower[bit], atPower[bit] ^ scale);
            }
        }
    }

    private final long[] rows;
    private final int width;

    /** Works on many polynomials at once. A row of so many words has one value or coefficient of each, four to a word. */
    AdditiveFft(long[] rows, int width) {
        this.rows = rows;
        this.width = width;
    }

    /** Computes the values at the wanted places among some rows, and skips every part that holds none. */
    void evaluate(int offset, int size, BitSet wanted) {
        if (size > 1 && hasAny(wanted, offset, size)) {
            int half = size / 2;
            BinaryField.addMultiple(
                    rows, offset * width, (offset + half) * width, half * width, TWIDDLE[offset + half]);
            add(offset + half, offset, half);
            evaluate(offset, half, wanted);
            evaluate(offset + half, half, wanted);
        }
    }

    /** Computes the coefficients from values that are zero outside the given places. */
    void interpolate(int offset, int size, BitSet given) {
        if (size > 1 && hasAny(given, offset, size)) {
            int half = size / 2;
            interpolate(offset, half, given);
            interpolate(offset + half, half, given);
            add(offset + half, offset, half);
            BinaryField.addMultiple(
                    rows, offset * width, (offset + half) * width, half * width, TWIDDLE[offset + half]);
        }
    }

    /**
     * Adds the derivative, which gives the derivative's own value wherever the polynomial is zero. By the product rule,
     * coefficient {@code i} gets a term from each one whose index has one more bit. Scaling the basis first makes all the
     * factors of those terms 1.
     */
    void addDerivative() {
        int size = rows.length / width;
        for (int i = 0; i < size; i++) {
            scale(i, LOG_SCALE[i]);
        }
        for (int i = 1; i < size; i++) {
            int half = Integer.lowestOneBit(i);
            add(i - half, i, half);
        }
        for (int i = 0; i < size; i++) {
            scale(i, BinaryField.ORDER - LOG_SCALE[i]);
        }
    }

    private void scale(int row, int log) {
        for (int i = row * width; i < (row + 1) * width; i++) {
            rows[i] = BinaryField.eachTimesPower(rows[i], log);
        }
    }

    private void add(int toRow, int fromRow, int count) {
        int to = toRow * width;
        int from = fromRow * width;
        for (int i = 0; i < count * width; i++) {
            rows[to + i] ^= rows[from + i];
        }
    }

    private static boolean hasAny(BitSet places, int offset, int size) {
        int next = places.nextSetBit(offset);
        return next >= 0 && next < offset + size;
    }
}
