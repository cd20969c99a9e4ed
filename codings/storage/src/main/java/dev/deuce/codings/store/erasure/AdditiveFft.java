package dev.deuce.codings.store.erasure;

import static dev.deuce.codings.store.erasure.BinaryField.BITS;
import static dev.deuce.codings.store.erasure.BinaryField.multiply;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Goes between the values of a polynomial on a chunk and its coefficients in the basis of Lin, Chung and Han (2014), in
 * place and in time {@code n log n}. A chunk is {@code n} elements from a multiple of {@code n} on, for a power of two.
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

    final long[] rows;
    final int size;
    private final int width;

    /** Works on many polynomials at once. A row of so many words has one value or coefficient of each, four to a word. */
    AdditiveFft(int size, int width) {
        rows = new long[size * width];
        this.size = size;
        this.width = width;
    }

    /**
     * Returns the logarithm of {@code s_j' / s_j(distance)}, for a size of {@code 2^j}. That factor turns the value at {@code u}
     * of the polynomial through a chunk's {@code y(i)} into the sum of {@code y(i) / (i - u)}, if {@code u} lies in another.
     *
     * @param distance the XOR of the starts of the two chunks
     */
    static int logOfQuotient(int size, int distance) {
        int value = TWIDDLE[distance | size] ^ ((distance & size) == 0 ? 0 : 1);
        return (LOG_SCALE[size] + BinaryField.ORDER - BinaryField.log(value)) % BinaryField.ORDER;
    }

    /** Computes the values at the wanted places of the chunk with a start, and skips every part that holds none. */
    void evaluate(int start, BitSet wanted) {
        evaluate(start, size, wanted);
    }

    private void evaluate(int start, int count, BitSet wanted) {
        if (count > 1 && hasAny(wanted, start, count)) {
            int half = count / 2;
            int low = (start & (size - 1)) * width;
            BinaryField.addMultiple(rows, low, low + half * width, half * width, TWIDDLE[start + half]);
            add(rows, low, low + half * width, half * width);
            evaluate(start, half, wanted);
            evaluate(start + half, half, wanted);
        }
    }

    /** Computes the coefficients from values on the chunk with a start, which are zero outside the given places. */
    void interpolate(int start, BitSet given) {
        interpolate(start, size, given);
    }

    private void interpolate(int start, int count, BitSet given) {
        if (count > 1 && hasAny(given, start, count)) {
            int half = count / 2;
            int low = (start & (size - 1)) * width;
            interpolate(start, half, given);
            interpolate(start + half, half, given);
            add(rows, low, low + half * width, half * width);
            BinaryField.addMultiple(rows, low, low + half * width, half * width, TWIDDLE[start + half]);
        }
    }

    /**
     * Adds the derivative, which gives the derivative's own value wherever the polynomial is zero. By the product rule,
     * coefficient {@code i} gets a term from each one whose index has one more bit. Scaling the basis first makes all the
     * factors of those terms 1.
     */
    void addDerivative() {
        for (int i = 0; i < size; i++) {
            scale(i, LOG_SCALE[i]);
        }
        for (int i = 1; i < size; i++) {
            int half = Integer.lowestOneBit(i);
            add(rows, i * width, (i - half) * width, half * width);
        }
        for (int i = 0; i < size; i++) {
            scale(i, BinaryField.ORDER - LOG_SCALE[i]);
        }
    }

    void scale(int row, int log) {
        for (int i = row * width; i < (row + 1) * width; i++) {
            rows[i] = BinaryField.eachTimesPower(rows[i], log);
        }
    }

    void clear(int row) {
        Arrays.fill(rows, row * width, (row + 1) * width, 0);
    }

    void set(AdditiveFft other) {
        System.arraycopy(other.rows, 0, rows, 0, rows.length);
    }

    void add(AdditiveFft other) {
        add(other.rows, 0, 0, rows.length);
    }

    void addRow(int row, AdditiveFft other) {
        add(other.rows, row * width, row * width, width);
    }

    private void add(long[] source, int from, int to, int count) {
        for (int i = 0; i < count; i++) {
            rows[to + i] ^= source[from + i];
        }
    }

    private static boolean hasAny(BitSet places, int offset, int size) {
        int next = places.nextSetBit(offset);
        return next >= 0 && next < offset + size;
    }
}
