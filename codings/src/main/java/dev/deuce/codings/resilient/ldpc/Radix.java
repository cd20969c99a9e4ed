package dev.deuce.codings.resilient.ldpc;

import static dev.deuce.core.internal.Logarithms.LN_2;

import dev.deuce.core.coding.Bits;
import java.nio.LongBuffer;
import java.util.Optional;

/**
 * Writes a fixed number of bits in another base, in linear time. A register takes in 24 bits at a time, and gives off its
 * lowest digits while it has more than 2^32 possible values. Reading runs the same steps backwards. This is Duda's
 * asymmetric numeral system for uniform symbols. Rounding wastes under 10^-8 of a digit at each step.
 */
final class Radix {
    private static final int PIECE = 24;
    private static final long KEPT_VALUES = 1L << 32;

    /** More than rounding wastes in the longest frame, in digits. */
    private static final double WASTE = 1e-4;

    private final int bits;
    private final int base;

    /** The digits that follow piece {@code i} are those from {@code start[i]} up to {@code start[i + 1]}. */
    private final int[] start;

    Radix(int bits, int base) {
        this.bits = bits;
        this.base = base;
        int pieces = (bits + PIECE - 1) / PIECE;
        start = new int[pieces + 1];
        long values = 1;
        int written = 0;
        for (int piece = 0; piece < pieces; piece++) {
            start[piece] = written;
            for (values <<= width(piece); values > KEPT_VALUES; written++) {
                values = (values + base - 1) / base;
            }
        }
        start[pieces] = digits(bits, base);
    }

    static int digits(int bits, int base) {
        return base == 2 ? bits : (int) Math.ceil(bits * LN_2 / StrictMath.log(base) + WASTE);
    }

    /** Writes the digits at the start of an array. */
    void write(Bits source, byte[] digits) {
        long register = 0;
        for (int piece = 0; piece + 1 < start.length; piece++) {
            register = (register << width(piece)) | source.number(piece * PIECE, width(piece));
            for (int i = start[piece]; i < start[piece + 1]; i++) {
                long quotient = register / base;
                digits[i] = (byte) (register - quotient * base);
                register = quotient;
            }
        }
    }

    /** Returns the bits that are written as the digits at the start of an array, if any are. */
    Optional<Bits> read(byte[] digits) {
        long[] words = new long[bits / Long.SIZE + 2];
        return readInto(words, digits) ? Optional.of(bitsOf(words)) : Optional.empty();
    }

    /** Reads digits that may be wrong. Unless the base is 2, a wrong one garbles all bits before it. */
    Bits guess(byte[] digits) {
        long[] words = new long[bits / Long.SIZE + 2];
        readInto(words, digits);
        return bitsOf(words);
    }

    private Bits bitsOf(long[] words) {
        return Bits.generate(bits, LongBuffer.wrap(words)::get);
    }

    /** Tells whether nothing is left over. */
    private boolean readInto(long[] words, byte[] digits) {
        long register = 0;
        for (int piece = start.length - 2; piece >= 0; piece--) {
            for (int i = start[piece + 1] - 1; i >= start[piece]; i--) {
                register = register * base + digits[i];
            }
            long aligned = register << -width(piece);
            int from = piece * PIECE;
            words[from / Long.SIZE] |= aligned >>> from;
            // Two shifts, because Java takes a shift by 64 for one by 0.
            words[from / Long.SIZE + 1] |= aligned << 1 << ~from;
            register >>>= width(piece);
        }
        return register == 0;
    }

    private int width(int piece) {
        return Math.min(PIECE, bits - piece * PIECE);
    }
}
