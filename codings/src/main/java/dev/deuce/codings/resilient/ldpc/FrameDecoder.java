package dev.deuce.codings.resilient.ldpc;

import dev.deuce.core.coding.Bits;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;

/**
 * Decodes one frame after another. It tries its methods from the cheapest up, until one gives a frame that is accepted.
 * Under weak noise most frames have all their errors among a few doubtful digits, and cost little more than a syndrome.
 */
final class FrameDecoder {
    private static final int QUICK_ITERATIONS = 12;

    /** The iterations without progress after which belief propagation stops. With few doubts, ordered statistics is the better tool. */
    private static final int PATIENCE = 30;

    private static final int SHORT_PATIENCE = 8;

    /** If few doubtful digits use up this share of the checks, only plain elimination is worth its time. */
    private static final double HEAVY_LOAD = 0.7;

    /** Propagation that breaks so few checks is caught in a small trap. With more, the noise is beyond ordered statistics too. */
    private static final int TRAPPED = 32;

    private static final int MOST_EFFORT = 8;

    private final FrameCode code;
    private final int base;
    private final int frames;
    private final float[] priors;
    private final byte[] likeliest;
    private final int[] doubtful;

    /** A digit is doubtful if its likeliest value has at most this probability. */
    private final float certainty;

    private int doubts;
    private int received;

    FrameDecoder(FrameCode code, int frames) {
        this.frames = frames;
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
        if (received == likeliest.length) {
            received = 0;
            doubts = 0;
        }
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

    /** Returns the likeliest value of each digit of the last frame, in the order of the columns. */
    byte[] likeliest() {
        return likeliest;
    }

    /** Returns the bits of the completed frame, if a reader accepts one of its codewords. */
    Optional<Bits> decode(Function<byte[], Optional<Bits>> reader) {
        int[] columns = Arrays.copyOf(doubtful, doubts);
        byte[] syndrome = code.transposed.transposeTimes(likeliest);
        Optional<Bits> frame = Arrays.equals(syndrome, new byte[syndrome.length])
                ? reader.apply(likeliest)
                : propagateAmong(columns, syndrome, reader);
        return frame.or(() -> searchAsWarranted(entropy(columns) / code.mostDoubt(), reader));
    }

    /** Takes the share of the checks that the doubtful digits use up. Above 1 many codewords fit what was heard about equally well. */
    private Optional<Bits> searchAsWarranted(double load, Function<byte[], Optional<Bits>> reader) {
        if (load > 1) {
            return Optional.empty();
        }

        // A message fails in only one frame, so with more frames each can be given more work.
        int effort = Math.min(frames, MOST_EFFORT);
        return fewDoubts() && load > HEAVY_LOAD
                ? search(new Stall(1), 0, reader)
                : search(new Stall(effort * (fewDoubts() ? SHORT_PATIENCE : PATIENCE)), effort, reader);
    }

    private double entropy(int[] columns) {
        double entropy = 0;
        for (int column : columns) {
            for (int i = column * base; i < (column + 1) * base; i++) {
                entropy -= priors[i] * StrictMath.log(priors[i]);
            }
        }
        return entropy;
    }

    /** Runs belief propagation on the errors of some digits, taking the others to be right. */
    private Optional<Bits> propagateAmong(int[] columns, byte[] syndrome, Function<byte[], Optional<Bits>> reader) {
        if (!fewDoubts()) {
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
        return reader.apply(word);
    }

    private byte without(int error, int column) {
        return (byte) Math.floorMod(likeliest[column] - error, base);
    }

    /** Runs belief propagation on all digits until it stalls, and then ordered statistics if that may help. */
    private Optional<Bits> search(Stall stall, int effort, Function<byte[], Optional<Bits>> reader) {
        BeliefPropagation decoder = new BeliefPropagation(code.transposed, new byte[code.matrix.rows], priors);
        float[] scores = new float[priors.length];
        for (int iteration = 0; stall.goesOn(); iteration++) {
            boolean satisfied = decoder.run(1);

            if (iteration < FrameCode.GUIDING_STEPS) {
                decoder.addLogBeliefs(scores);
            }
            if (satisfied) {
                return reader.apply(decoder.word()).or(() -> orderStatistics(scores, effort, reader));
            }
            stall.count(decoder.unsatisfied());
        }
        return fewDoubts() || stall.fewest() <= TRAPPED ? orderStatistics(scores, effort, reader) : Optional.empty();
    }

    private boolean fewDoubts() {
        return doubts <= likeliest.length / 8;
    }

    private Optional<Bits> orderStatistics(float[] scores, int effort, Function<byte[], Optional<Bits>> reader) {

        return code.near(priors, scores, effort)
                .filter(word -> frames == 1 || isCredible(word))
                .map(reader)
                .flatMap(Optional::stream)
                .findFirst();
    }

    /**
     * Tells whether a codeword is too likely to be one by chance. Only the last of several frames has a check, and after a wrong one the
     * decoder would labour through all the rest.
     */
    private boolean isCredible(byte[] word) {
        double surprise = 0;
        for (int column = 0; column < word.length; column++) {
            float chance = priors[column * base + word[column]];
            surprise -= chance > certainty ? 0 : StrictMath.log(chance);
        }
        return surprise < code.matrix.rows * StrictMath.log(base);
    }
}
