package dev.deuce.codings.store.erasure;

import static dev.deuce.codings.store.erasure.BinaryField.ORDER;

import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * The code in which each pair of bytes of the blocks is a column of field elements: the values of one polynomial {@code p}
 * at the blocks' places. Any blocks that outnumber its degree give all the others.
 *
 * <p>Take a power of two of places, and let the locator {@code l} vanish at the unknown ones. Then all values of {@code p l}
 * are known, and at an unknown place its derivative is {@code p l'}. Encoding is the same job, with the parity unknown.
 */
public final class ReedSolomon {
    /** The most blocks of a codeword. */
    public static final int MOST_BLOCKS = BinaryField.SIZE;

    /** The length of a block is a multiple of this. */
    public static final int SYMBOL_BYTES = Character.BYTES;

    /** So many words of each block are transformed together. */
    private static final int STRIPE = 6;

    private ReedSolomon() {}

    /** Fills in an array's unknown blocks before the place {@code wanted}, from the polynomial of least degree. It uses all cores. */
    public static void interpolate(byte[] blocks, int blockBytes, BitSet known, int wanted) {
        BitSet sought = new BitSet();
        sought.set(0, wanted);
        sought.andNot(known);
        if (sought.isEmpty()) {
            return;
        }
        int size = places(Math.max(wanted, known.length()));
        int[] locator = logLocator(known, size);
        int count = blocks.length / blockBytes;
        int words = (blockBytes + Long.BYTES - 1) / Long.BYTES;
        int stripes = (words + STRIPE - 1) / STRIPE;
        ByteBuffer bytes = ByteBuffer.wrap(blocks);
        IntStream.range(0, stripes).parallel().forEach(stripe -> {
            int first = stripe * words / stripes;
            int width = (stripe + 1) * words / stripes - first;
            long[] rows = new long[size * width];
            for (int i = known.nextSetBit(0); i >= 0 && i < count; i = known.nextSetBit(i + 1)) {
                for (int word = 0; word < width; word++) {
                    long elements = read(bytes, i * blockBytes + Long.BYTES * (first + word), (i + 1) * blockBytes);
                    rows[i * width + word] = BinaryField.eachTimesPower(elements, locator[i]);
                }
            }
            AdditiveFft transform = new AdditiveFft(rows, width);
            transform.interpolate(0, size, known);
            transform.addDerivative();
            transform.evaluate(0, size, sought);
            for (int i = sought.nextSetBit(0); i >= 0; i = sought.nextSetBit(i + 1)) {
                for (int word = 0; word < width; word++) {
                    long elements = BinaryField.eachTimesPower(rows[i * width + word], ORDER - locator[i]);
                    write(bytes, i * blockBytes + Long.BYTES * (first + word), (i + 1) * blockBytes, elements);
                }
            }
        });
    }

    /** Returns four elements, or as many as there are before the end of their block. */
    private static long read(ByteBuffer bytes, int from, int end) {
        long word = 0;
        for (int at = from; at < Math.min(end, from + Long.BYTES); at += SYMBOL_BYTES) {
            word |= (long) bytes.getChar(at) << (Byte.SIZE * (at - from));
        }
        return word;
    }

    private static void write(ByteBuffer bytes, int from, int end, long word) {
        for (int at = from; at < Math.min(end, from + Long.BYTES); at += SYMBOL_BYTES) {
            bytes.putChar(at, (char) (word >>> (Byte.SIZE * (at - from))));
        }
    }

    /** Returns the least power of two that has room for so many blocks. Known places beyond an array count as zeros. */
    public static int places(int blocks) {
        return Integer.highestOneBit(2 * blocks - 1);
    }

    /**
     * Returns the logarithm of the locator at each place, or of its derivative at an unknown one. Both are the sum of
     * {@code log(i xor e)} over the other unknown places {@code e}, which is a dyadic convolution.
     */
    static int[] logLocator(BitSet known, int size) {
        long[] logs = new long[size];
        long[] sums = new long[size];
        for (int i = 0; i < size; i++) {
            logs[i] = BinaryField.log(i);
            sums[i] = known.get(i) ? 0 : 1;
        }
        walshHadamard(logs);
        walshHadamard(sums);
        for (int i = 0; i < size; i++) {
            sums[i] *= logs[i];
        }
        walshHadamard(sums);
        return IntStream.range(0, size).map(i -> (int) (sums[i] / size % ORDER)).toArray();
    }

    private static void walshHadamard(long[] values) {
        for (int half = 1; half < values.length; half *= 2) {
            for (int offset = 0; offset < values.length; offset += 2 * half) {
                for (int i = offset; i < offset + half; i++) {
                    long other = values[i + half];
                    values[i + half] = values[i] - other;
                    values[i] += other;
                }
            }
        }
    }
}
