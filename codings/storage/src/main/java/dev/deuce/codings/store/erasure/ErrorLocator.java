package dev.deuce.codings.store.erasure;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Finds wrong blocks in a codeword of {@link ReedSolomon}, at the cost of two spare blocks for each.
 *
 * <p>With the locator {@code l} of the unknown places, the sum of {@code y(i) l(i) i^t} over the known blocks is zero for as
 * many {@code t} as there are spare blocks. So only wrong blocks add to these syndromes, and the method of Berlekamp (1968) and
 * Massey (1969) finds their places. The number of spare blocks need not be known: it tries one wrong block, then two, and so
 * on, until the result also explains other columns.
 */
public final class ErrorLocator {
    /** The most wrong blocks that are sought in a codeword. */
    public static final int MOST_WRONG = 100;

    /** A wrong block may differ in any column, so each of these columns is a random mix of all. */
    private static final int MIXES = 3;

    private ErrorLocator() {}

    /** Returns the places of the wrong blocks; none if there are none, or too many. */
    public static BitSet wrongBlocks(byte[] blocks, int blockBytes, BitSet known) {
        int count = 2 * Math.min(MOST_WRONG, known.cardinality() / 2);
        int[] locator = ReedSolomon.logLocator(known, ReedSolomon.places(Math.max(1, known.length())));
        List<char[]> mixes = IntStream.range(0, MIXES)
                .parallel()
                .mapToObj(mix -> syndromes(blocks, blockBytes, known, locator, count, new Random(mix)))
                .toList();
        for (int wrong = 1; 2 * wrong <= count; wrong++) {
            int used = 2 * wrong;
            for (char[] syndromes : mixes) {
                char[] recurrence = recurrence(syndromes, used);
                if (recurrence.length == wrong + 1
                        && mixes.stream().allMatch(other -> obeys(other, used, recurrence))) {
                    BitSet roots = known.stream()
                            .filter(place -> isRoot(recurrence, place))
                            .collect(BitSet::new, BitSet::set, BitSet::or);
                    if (roots.cardinality() == wrong) {
                        return roots;
                    }
                }
            }
        }
        return new BitSet();
    }

    private static char[] syndromes(
            byte[] blocks, int blockBytes, BitSet known, int[] locator, int count, Random random) {
        int[] weights = random.ints(blockBytes / ReedSolomon.SYMBOL_BYTES, 0, BinaryField.ORDER)
                .toArray();
        ByteBuffer symbols = ByteBuffer.wrap(blocks);
        char[] sums = new char[count];
        known.stream().forEach(place -> {
            int term = 0;
            for (int column = 0; column < weights.length; column++) {
                term ^= BinaryField.timesPower(
                        symbols.getChar(place * blockBytes + ReedSolomon.SYMBOL_BYTES * column), weights[column]);
            }
            term = BinaryField.timesPower(term, locator[place]);
            for (int t = 0; t < count; t++, term = BinaryField.multiply(term, place)) {
                sums[t] ^= (char) term;
            }
        });
        return sums;
    }

    /** Returns the coefficients, from 1 on, of the shortest linear recurrence of the first syndromes. */
    private static char[] recurrence(char[] syndromes, int used) {
        char[] current = new char[used + 1];
        current[0] = 1;
        char[] earlier = current.clone();
        int earlierMiss = 1;
        int length = 0;
        for (int t = 0, shift = 1; t < used; t++, shift++) {
            int miss = miss(syndromes, t, current, length);
            if (miss != 0) {
                char[] before = current.clone();
                int factor = BinaryField.divide(miss, earlierMiss);
                for (int i = shift; i <= used; i++) {
                    current[i] ^= BinaryField.multiply(earlier[i - shift], factor);
                }
                if (2 * length <= t) {
                    length = t + 1 - length;
                    earlier = before;
                    earlierMiss = miss;
                    shift = 0;
                }
            }
        }
        return Arrays.copyOf(current, length + 1);
    }

    private static boolean obeys(char[] syndromes, int used, char[] recurrence) {
        int length = recurrence.length - 1;
        return IntStream.range(length, used).allMatch(t -> miss(syndromes, t, recurrence, length) == 0);
    }

    private static int miss(char[] syndromes, int t, char[] recurrence, int length) {
        int sum = 0;
        for (int i = 0; i <= length; i++) {
            sum ^= BinaryField.multiply(recurrence[i], syndromes[t - i]);
        }
        return sum;
    }

    private static boolean isRoot(char[] recurrence, int place) {
        int value = 0;
        for (char coefficient : recurrence) {
            value = BinaryField.multiply(value, place) ^ coefficient;
        }
        return value == 0;
    }
}
