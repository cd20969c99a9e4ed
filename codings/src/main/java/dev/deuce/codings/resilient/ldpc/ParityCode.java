package dev.deuce.codings.resilient.ldpc;

import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The parity of frames whose data digits are given, and travel by another inner code than the parity does. Its decoder takes turns with
 * a detector of those codes, as in turbo equalisation (Douillard and others, 1995). It is immutable.
 */
public final class ParityCode {
    /** What the inner codes know of a frame. Both arrays have its data digits and then its parity digits, each by value. */
    @FunctionalInterface
    public interface Detector {
        /** Writes the chances of each digit, given what was heard and what the checks tell of the other digits. */
        void detect(float[] told, float[] chances);
    }

    /** The turns without progress after which the decoder stops. */
    private static final int PATIENCE = 6;

    private static final int ITERATIONS_OF_TURN = 3;

    // The checks and the detector each doubt the other a little. Otherwise one confident mistake swings between them
    // for ever.
    private static final float LEAST_TOLD = 1e-3f;
    private static final double DOUBT_FOR_A_BIT_OF_SURPRISE = 0.002;

    private final FrameCode code;
    private final int base;
    private final int data;
    private final float doubt;
    /** The column of each digit. The shuffle spreads a burst over the graph. */
    private final int[] columns;

    public ParityCode(Dimensions dimensions) {
        code = new FrameCode(dimensions);
        base = code.matrix.base;
        data = dimensions.data();
        doubt = (float) (DOUBT_FOR_A_BIT_OF_SURPRISE * dimensions.channel().equivocation() / (base - 1));
        columns = IntStream.concat(
                        IntStream.of(code.order).filter(column -> column < data),
                        IntStream.of(code.order).filter(column -> column >= data))
                .toArray();
    }

    /** Returns a text that differs between codes with different parity. */
    public String identity() {
        return "parity base " + base + ", data " + data + ", digits " + columns.length + ", columns "
                + Integer.toHexString(Arrays.hashCode(code.matrix.start));
    }

    public byte[] parity(byte[] digits) {
        byte[] word = new byte[columns.length];
        for (int digit = 0; digit < data; digit++) {
            word[columns[digit]] = digits[digit];
        }
        code.complete(word);
        byte[] parity = new byte[columns.length - data];
        for (int digit = 0; digit < parity.length; digit++) {
            parity[digit] = word[columns[data + digit]];
        }
        return parity;
    }

    /** Returns the likeliest data digits that it finds: those that satisfy every check and are accepted, or else a guess. */
    public byte[] decode(Detector detector, Predicate<byte[]> accepted) {
        float[] told = new float[columns.length * base];
        float[] chances = new float[told.length];
        float[] priors = new float[told.length];
        float[] scores = new float[told.length];
        Arrays.fill(told, 1);
        Arrays.fill(priors, 1);
        BeliefPropagation checks = new BeliefPropagation(code.transposed, new byte[code.matrix.rows], priors);
        detector.detect(told, chances);
        hear(chances, checks, priors);
        float[] unaided = priors.clone();
        Stall stall = new Stall(PATIENCE);
        for (int turn = 0; stall.goesOn(); turn++) {
            if (turn > 0) {
                tell(checks, priors, told);
                detector.detect(told, chances);
                hear(chances, checks, priors);
            }
            if (checks.run(ITERATIONS_OF_TURN) && accepted.test(dataOf(checks.word()))) {
                return dataOf(checks.word());
            }
            if (turn < FrameCode.GUIDING_STEPS) {
                checks.addLogBeliefs(scores);
            }
            stall.count(checks.unsatisfied());
        }
        return code.near(unaided, scores, 1)
                .map(this::dataOf)
                .filter(accepted)
                .findFirst()
                .orElseGet(() -> dataOf(checks.word()));
    }

    private byte[] dataOf(byte[] word) {
        byte[] digits = new byte[data];
        for (int digit = 0; digit < data; digit++) {
            digits[digit] = word[columns[digit]];
        }
        return digits;
    }

    /** Replaces the priors of the checks by what the detector now says. */
    private void hear(float[] chances, BeliefPropagation checks, float[] priors) {
        for (int digit = 0; digit < columns.length; digit++) {
            for (int value = 0, at = columns[digit] * base; value < base; value++, at++) {
                float chance = chances[digit * base + value] + doubt;
                checks.reweigh(at, (double) chance / priors[at]);
                priors[at] = chance;
            }
        }
    }

    private void tell(BeliefPropagation checks, float[] priors, float[] told) {
        for (int digit = 0; digit < columns.length; digit++) {
            int from = columns[digit] * base;
            double total = 0;
            for (int at = from; at < from + base; at++) {
                total += checks.belief(at) / priors[at];
            }
            for (int at = from; at < from + base; at++) {
                told[digit * base + at - from] = (float) (checks.belief(at) / priors[at] / total) + LEAST_TOLD;
            }
        }
    }
}
