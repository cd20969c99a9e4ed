package dev.deuce.codings.resilient.ldpc;

import java.util.Random;
import java.util.stream.Stream;

/**
 * The code of one frame: a systematic irregular repeat-accumulate code (Jin, Khandekar and McEliece, 2000). Each parity
 * digit is the one before it plus a few data digits, so encoding is linear in the entries of the matrix. The digits are
 * sent in a shuffled order, which spreads a burst of errors over the graph.
 */
final class FrameCode {
    /** Ordered statistics is guided by the mean beliefs of so many steps, in which their swings cancel. */
    static final int GUIDING_STEPS = 20;

    /** The codewords that ordered statistics offers. */
    private static final int LIST = 64;

    /** That of {@link OrderedStatistics#decode} for bits. A larger base has more changes to rank. */
    private static final int REACH = 400;

    /** Enough to try the values of a few erased digits that elimination leaves open. */
    private static final int LEAST_REACH = 300;

    /** With more checks, ordered statistics takes long and seldom helps. */
    private static final int MAX_ELIMINATED = 600;

    /** The algorithm of {@link Random} is part of its specification, so every JDK draws the same code. */
    private static final long SEED = 1;

    final SparseMatrix matrix;
    final SparseMatrix transposed;

    /** The column of each digit, in the order of sending. */
    final int[] order;

    FrameCode(Dimensions dimensions) {
        int base = dimensions.channel().base();
        Random random = new Random(SEED);

        matrix = MatrixBuilder.build(base, dimensions.checks(), dimensions.columnWeights(), random);
        transposed = matrix.transpose();
        order = new int[matrix.columns];
        for (int i = 0; i < order.length; i++) {
            int other = random.nextInt(i + 1);
            order[i] = order[other];
            order[other] = i;
        }
    }

    /** Writes the parity digits behind the data digits of a word, in place of zeros. */
    void complete(byte[] word) {
        byte[] sums = transposed.transposeTimes(word);
        int parity = 0;
        for (int i = 0; i < sums.length; i++) {
            parity = (parity + sums[i]) % matrix.base;
            word[word.length - sums.length + i] = (byte) parity;
        }
    }

    /** Returns the likeliest codewords that ordered statistics finds with so many times the usual effort, even 0, the best first. */
    Stream<byte[]> near(float[] priors, float[] scores, int effort) {
        return matrix.rows > MAX_ELIMINATED
                ? Stream.empty()
                : OrderedStatistics.decode(
                        matrix,
                        priors,
                        scores,
                        Math.max(LEAST_REACH, effort * REACH * (matrix.base - 1) * (matrix.base - 1)),
                        LIST,
                        mostDoubt());
    }

    /** Returns the most entropy that the checks and such a list can settle, in nats. */
    double mostDoubt() {
        return matrix.rows * StrictMath.log(matrix.base) + 2 * StrictMath.log(LIST);
    }
}
