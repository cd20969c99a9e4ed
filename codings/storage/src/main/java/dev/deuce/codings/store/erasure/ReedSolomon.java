package dev.deuce.codings.store.erasure;

import static dev.deuce.codings.store.erasure.BinaryField.ORDER;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * The code in which each pair of bytes of the blocks is a column of field elements: the values of one polynomial {@code p}
 * at the blocks' places. Any blocks that outnumber its degree give all the others.
 *
 * <p>Take a power of two of places, and let the locator {@code l} vanish at the unknown ones. Then all values of {@code p l}
 * are known, and at an unknown place its derivative is {@code p l'}. Encoding is the same job, with the parity unknown.
 *
 * <p>That derivative is the sum of {@code p(i) l(i) / (i - u)} over the known places {@code i}, where {@code u} is the unknown
 * one. Since {@code l(x) / (x - u)} is a polynomial of low degree, the sum depends only on as many syndromes as there are
 * unknown places. So the places are cut into chunks of that many, and all are folded into one with the same syndromes.
 * Each transform then has the size of a chunk.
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
        int words = (blockBytes + Long.BYTES - 1) / Long.BYTES;
        int stripes = (words + STRIPE - 1) / STRIPE;
        ByteBuffer bytes = ByteBuffer.wrap(blocks);
        IntStream.range(0, stripes).parallel().forEach(stripe -> {
            int first = stripe * words / stripes;
            int width = (stripe + 1) * words / stripes - first;
            fillIn(new Stripe(bytes, blockBytes, first, width), known, sought, locator);
        });
    }

    private static void fillIn(Stripe stripe, BitSet known, BitSet sought, int[] locator) {
        int least = places(locator.length - known.cardinality());
        // Folding two chunks costs more than it saves.
        int size = 2 * least < locator.length ? least : locator.length;
        int home = sought.nextSetBit(0) & -size;
        AdditiveFft chunk = new AdditiveFft(size, stripe.width());
        AdditiveFft folded = fold(stripe, known, home, chunk);
        AdditiveFft product = new AdditiveFft(size, stripe.width());
        product.set(folded);
        for (int row = 0; row < size; row++) {
            if (known.get(home + row)) {
                product.scale(row, locator[home + row]);
            } else {
                product.clear(row);
            }
        }
        product.interpolate(home, known);
        for (int place = sought.nextSetBit(0); place >= 0; ) {
            int start = place & -size;
            chunk.set(product);
            if (start == home) {
                chunk.addDerivative();
            }
            chunk.evaluate(start, sought);
            int log = start == home ? 0 : AdditiveFft.logOfQuotient(size, start ^ home);
            for (; place >= 0 && place < start + size; place = sought.nextSetBit(place + 1)) {
                chunk.scale(place - start, (log + ORDER - locator[place]) % ORDER);
                if (start == home) {
                    chunk.addRow(place - start, folded);
                }
                stripe.write(place, chunk.rows, place - start);
            }
        }
    }

    /** Returns values on one chunk that have the syndromes of the known values on all chunks. */
    private static AdditiveFft fold(Stripe stripe, BitSet known, int home, AdditiveFft chunk) {
        AdditiveFft folded = new AdditiveFft(chunk.size, stripe.width());
        int end = Math.min(known.length(), stripe.blocks());
        for (int start = 0; start < end; start += chunk.size) {
            if (start != home) {
                load(stripe, known, start, chunk);
                chunk.interpolate(start, known);
                folded.add(chunk);
            }
        }
        if (home > 0 || end > chunk.size) {
            BitSet all = new BitSet();
            all.set(home, home + chunk.size);
            folded.evaluate(home, all);
        }
        load(stripe, known, home, chunk);
        folded.add(chunk);
        return folded;
    }

    private static void load(Stripe stripe, BitSet known, int start, AdditiveFft chunk) {
        int blocks = stripe.blocks();
        for (int row = 0; row < chunk.size; row++) {
            if (start + row < blocks && known.get(start + row)) {
                stripe.read(start + row, chunk.rows, row);
            } else {
                chunk.clear(row);
            }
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
        int[] locator = new int[size];
        Arrays.setAll(locator, i -> (int) ((sums[i] >> Integer.numberOfTrailingZeros(size)) % ORDER));
        return locator;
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
