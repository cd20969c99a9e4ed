package dev.deuce.codings.store.erasure;

import static dev.deuce.codings.store.erasure.BinaryField.ORDER;

import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * The code in which any {@code m} blocks follow from the others. Each pair of bytes of the blocks is a column of field
 * elements {@code c_i}, for which the sum of {@code c_i * i^j} is 0 for every {@code j} below {@code m}.
 *
 * <p>With zeros added up to a power of two {@code n}, such a column holds the values of a polynomial {@code p} of degree
 * below {@code n - m}. Let the locator {@code l} vanish at the erased places. Then all values of {@code p l} are known,
 * and at an erased place its derivative is {@code p l'}. Encoding is the same job, with the parity blocks erased.
 */
public final class ReedSolomon {
    /** The most blocks of a codeword. */
    public static final int MOST_BLOCKS = BinaryField.SIZE;

    /** The length of a block is a multiple of this. */
    public static final int SYMBOL_BYTES = Character.BYTES;

    private ReedSolomon() {}

    /** Computes the erased blocks of an array, on all cores. They are right if there are at most {@code m}. */
    public static void fillIn(byte[] blocks, int blockBytes, BitSet erased) {
        if (erased.isEmpty()) {
            return;
        }
        int count = blocks.length / blockBytes;
        int[] locator = logLocator(erased, Integer.highestOneBit(2 * count - 1));
        ByteBuffer symbols = ByteBuffer.wrap(blocks);
        IntStream.range(0, blockBytes / SYMBOL_BYTES).parallel().forEach(column -> {
            char[] product = new char[locator.length];
            int first = column * SYMBOL_BYTES;
            for (int i = erased.nextClearBit(0); i < count; i = erased.nextClearBit(i + 1)) {
                product[i] = BinaryField.timesPower(symbols.getChar(first + i * blockBytes), locator[i]);
            }
            AdditiveFft.interpolate(product);
            AdditiveFft.differentiate(product);
            AdditiveFft.evaluate(product);
            for (int i = erased.nextSetBit(0); i >= 0; i = erased.nextSetBit(i + 1)) {
                symbols.putChar(first + i * blockBytes, BinaryField.timesPower(product[i], ORDER - locator[i]));
            }
        });
    }

    /**
     * Returns the logarithm of the locator at each place, or of its derivative at an erased one. Both are the sum of
     * {@code log(i xor e)} over the other erased places {@code e}, which is a dyadic convolution.
     */
    private static int[] logLocator(BitSet erased, int size) {
        long[] logs = new long[size];
        long[] sums = new long[size];
        for (int i = 0; i < size; i++) {
            logs[i] = BinaryField.log(i);
            sums[i] = erased.get(i) ? 1 : 0;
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
