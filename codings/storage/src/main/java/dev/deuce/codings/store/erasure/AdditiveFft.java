package dev.deuce.codings.store.erasure;

import static dev.deuce.codings.store.erasure.BinaryField.BITS;
import static dev.deuce.codings.store.erasure.BinaryField.multiply;
import static dev.deuce.codings.store.erasure.BinaryField.timesPower;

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

    private AdditiveFft() {}

    static void evaluate(char[] polynomial) {
        for (int half = polynomial.length / 2; half > 0; half /= 2) {
            for (int offset = 0; offset < polynomial.length; offset += 2 * half) {
                int twiddle = TWIDDLE[offset + half];
                for (int i = offset; i < offset + half; i++) {
                    polynomial[i] ^= multiply(polynomial[i + half], twiddle);
                    polynomial[i + half] ^= polynomial[i];
                }
            }
        }
    }

    static void interpolate(char[] values) {
        for (int half = 1; half < values.length; half *= 2) {
            for (int offset = 0; offset < values.length; offset += 2 * half) {
                int twiddle = TWIDDLE[offset + half];
                for (int i = offset; i < offset + half; i++) {
                    values[i + half] ^= values[i];
                    values[i] ^= multiply(values[i + half], twiddle);
                }
            }
        }
    }

    /**
     * By the product rule, coefficient {@code i} gets a term from each one whose index has one more bit. Scaling the
     * basis first makes all the factors of those terms 1.
     */
    static void differentiate(char[] polynomial) {
        for (int i = 0; i < polynomial.length; i++) {
            polynomial[i] = timesPower(polynomial[i], LOG_SCALE[i]);
        }
        for (int i = 0; i < polynomial.length; i++) {
            int sum = 0;
            for (int absent = ~i & (polynomial.length - 1); absent != 0; absent &= absent - 1) {
                sum ^= polynomial[i + Integer.lowestOneBit(absent)];
            }
            polynomial[i] = timesPower(sum, BinaryField.ORDER - LOG_SCALE[i]);
        }
    }
}
