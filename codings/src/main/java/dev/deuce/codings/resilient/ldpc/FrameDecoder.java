package dev.deuce.codings.resilient.ldpc;

import dev.deuce.core.coding.Bits;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Decodes one frame after another. It tries its methods from the cheapest up, until one gives a frame that is accepted.
 * Under weak noise most frames have all their errors among a few doubtful digits, and cost little more than a syndrome.
 */
final class FrameDecoder {
    /** The codewords that one run of ordered statistics offers. With two runs and the other methods, they are 130. */
    private static final int LIST = 64;

    private static final int QUICK_ITERATIONS = 12;
    private static final int ITERATIONS = 100;

    /** Ordered statistics is guided by the mean of these iterations, and then by the first, which cycles cannot mislead. */
    private static final int GUIDING_ITERATIONS = 10;

    /** With more checks, ordered statistics takes long and seldom helps. */
    private static final int MAX_ELIMINATED = 600;

    private final FrameCode code;
    private final int base;
    private final float[] priors;
    private final byte[] likeliest;
    private final int[] doubtful;

    /** A digit is doubtful if its likeliest value has at most this probability. */
    private final float certainty;

    private int doubts;
    private int received;

    FrameDecoder(FrameCode code) {
        this.code = code;
        base = code.matrix.base;
        int length = code.order.length;
        priors = new float[length * base];
        likeliest = new byte[length];
        doubtful = new int[length];
        certainty = 1 - Math.min(1e-3f, 2f / length);
    }

    /** Takes the next digit, and tells whether it completes the frame. */
    boolean accept(float[] probabilities, int from) {
        int column = code.order[received++];
        int best = 0;
        int largest = 0;
        for (int value = 0; value < base; value++) {
            priors[column * base + value] = probabilities[from + value];
            // Positive floats are ordered as their bits are, and integers compare without a branch.
            int bits = Float.floatToRawIntBits(probabilities[from + value]);
            best += (value - best) & ((largest - bits) >> 31);
            largest = Math.max(largest, bits);
        }
        likeliest[column] = (byte) best;
        if (Float.intBitsToFloat(largest) <= certainty) {
            doubtful[doubts++] = column;
        }
        return received == likeliest.length;
    }

    /** Returns the bits of the completed frame, if it finds any that pass a test, and starts the next frame. */
    Optional<Bits> decode(Predicate<Bits> test) {
        int[] columns = Arrays.copyOf(doubtful, doubts);
        received = 0;
        doubts = 0;
        byte[] syndrome = code.transposed.transposeTimes(likeliest);
        Optional<Bits> frame = Arrays.equals(syndrome, new byte[syndrome.length])
                ? read(likeliest, test)
                : propagateAmong(columns, syndrome, test);
        if (frame.isEmpty() && isBeyondRepair(columns)) {
            return frame;
        }
        return frame.or(() -> propagate(test))
                .or(() -> orderStatistics(GUIDING_ITERATIONS, test))
                .or(() -> orderStatistics(1, test));
    }

    /**
     * Tells whether the doubtful digits leave more open than the checks can settle. Many codewords then fit what was heard
     * about equally well, and the slow methods would only use up their time.
     */
    private boolean isBeyondRepair(int[] columns) {
        double entropy = 0;
        for (int column : columns) {
            for (int i = column * base; i < (column + 1) * base; i++) {
                entropy -= priors[i] * Math.log(priors[i]);
            }
        }
        // Ordered statistics offers a list, which settles a few more bits.
        return entropy > code.matrix.rows * Math.log(base) + 2 * Math.log(LIST);
    }

    /** Runs belief propagation on the errors of some digits, taking the others to be right. */
    private Optional<Bits> propagateAmong(int[] columns, byte[] syndrome, Predicate<Bits> test) {
        if (columns.length > likeliest.length / 8) {
            return Optional.empty();
        }
        float[] errors = new float[columns.length * base];
        for (int i = 0; i < columns.length; i++) {
            for (int error = 0; error < base; error++) {
                errors[i * base + error] = priors[columns[i] * base + without(error, columns[i])];
            }
        }
        BeliefPropagation decoder =
                new BeliefPropagation(code.matrix.select(columns).transpose(), syndrome, errors);
        if (!decoder.run(QUICK_ITERATIONS)) {
            return Optional.empty();
        }
        byte[] word = likeliest.clone();
        for (int i = 0; i < columns.length; i++) {
            word[columns[i]] = without(decoder.word()[i], columns[i]);
        }
        return read(word, test);
    }

    private byte without(int error, int column) {
        return (byte) Math.floorMod(likeliest[column] - error, base);
    }

    private Optional<Bits> propagate(Predicate<Bits> test) {
        BeliefPropagation decoder = wholeGraph();
        return decoder.run(ITERATIONS) ? read(decoder.word(), test) : Optional.empty();
    }

    private Optional<Bits> orderStatistics(int iterations, Predicate<Bits> test) {
        if (code.matrix.rows > MAX_ELIMINATED) {
            return Optional.empty();
        }
        BeliefPropagation decoder = wholeGraph();
        double[] scores = new double[priors.length];
        for (int iteration = 0; iteration < iterations; iteration++) {
            decoder.run(1);
            decoder.addLogBeliefs(scores);
        }
        return OrderedStatistics.decode(code.matrix, priors, scores, LIST).stream()
                .flatMap(word -> read(word, test).stream())
                .findFirst();
    }

    private BeliefPropagation wholeGraph() {
        return new BeliefPropagation(code.transposed, new byte[code.matrix.rows], priors);
    }

    private Optional<Bits> read(byte[] word, Predicate<Bits> test) {
        return code.radix.read(word).filter(test);
    }
}
