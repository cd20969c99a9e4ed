package dev.deuce.codings.resilient.ldpc;

import dev.deuce.core.coding.Bits;
import java.util.Random;

/**
 * The code of one frame: a systematic irregular repeat-accumulate code (Jin, Khandekar and McEliece, 2000). Each parity
 * digit is the one before it plus a few data digits, so encoding is linear in the entries of the matrix. The digits are
 * sent in a shuffled order, which spreads a burst of errors over the graph.
 */
final class FrameCode {
    /** The algorithm of {@link Random} is part of its specification, so every JDK draws the same code. */
    private static final long SEED = 1;

    final Radix radix;
    final SparseMatrix matrix;
    final SparseMatrix transposed;

    /** The column of each digit, in the order of sending. */
    final int[] order;

    FrameCode(Dimensions dimensions) {
        int base = dimensions.channel().base();
        Random random = new Random(SEED);
        radix = new Radix(dimensions.frameBits(), base);
        matrix = MatrixBuilder.build(base, dimensions.checks(), dimensions.columnWeights(), random);
        transposed = matrix.transpose();
        order = new int[matrix.columns];
        for (int i = 0; i < order.length; i++) {
            int other = random.nextInt(i + 1);
            order[i] = order[other];
            order[other] = i;
        }
    }

    /** Returns a frame's codeword, in the order of the columns. */
    byte[] encode(Bits frame) {
        byte[] word = new byte[matrix.columns];
        radix.write(frame, word);
        byte[] sums = transposed.transposeTimes(word);
        int parity = 0;
        for (int i = 0; i < sums.length; i++) {
            parity = (parity + sums[i]) % matrix.base;
            word[word.length - sums.length + i] = (byte) parity;
        }
        return word;
    }
}
