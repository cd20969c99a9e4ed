package dev.deuce.codings.resilient.ldpc;

import dev.deuce.codings.concatenation.DigitChannel;
import java.util.Arrays;
import java.util.Optional;

/**
 * The sizes of a code, by the normal approximation with a fitted gap.
 *
 * @param frames the number of frames, which are all alike
 * @param frameBits the bits in a frame
 * @param data the digits that hold those bits
 * @param checks the parity digits of a frame
 */
record Dimensions(DigitChannel channel, int frames, int frameBits, int data, int checks) {
    /** Longer frames need less redundancy, but more of them hold an error that only the slower decoder finds. */
    static final int MAX_FRAME_BITS = 16_384;

    /** The chance that a message is not decoded. */
    private static final double FAILURE = 3e-4;

    /** The largest share of a digit that the noise may take. */
    private static final double MAX_LOSS = 0.9;

    static double GAP = 0.25;
    static double SPREAD = 1.0;
    static double SKEW = 2.0;
    static double SPARE = 24;
    static double FLOOR = 1;
    static double HEAVY_SHARE = 0.33;
    static int HEAVY = 12;
    static int FORCE = 0;

    /** Returns the dimensions for some bits, or nothing if the channel is too noisy. */
    static Optional<Dimensions> of(int bits, DigitChannel channel) {
        double digitBits = StrictMath.log(channel.base()) / StrictMath.log(2);
        double loss = channel.equivocation() / digitBits;
        if (loss > MAX_LOSS) {
            return Optional.empty();
        }
        int frames = (bits + MAX_FRAME_BITS - 1) / MAX_FRAME_BITS;
        int frameBits = (bits + frames - 1) / frames;
        int data = Radix.digits(frameBits, channel.base());
        if (loss <= 0) {
            return Optional.of(new Dimensions(channel, frames, frameBits, data, 0));
        }
        double z = normalQuantile(FAILURE / frames);
        double rate = (1 - loss) * (1 - GAP * loss);
        double spread = SPREAD * z * StrictMath.sqrt(channel.variance()) / digitBits;
        double jump = channel.variance() / channel.equivocation();
        double fixed = data + z * z / 12 * (SKEW * jump + SPARE) / digitBits;
        // The length n solves n rate - sqrt(n) spread = fixed.
        double root = (spread + StrictMath.sqrt(spread * spread + 4 * rate * fixed)) / (2 * rate);
        int checks = (int) Math.ceil(root * root) - data;
        if (FORCE > 0) checks = FORCE;
        return Optional.of(new Dimensions(channel, frames, frameBits, data, checks));
    }

    /** Returns the number of digits in all frames. */
    long length() {
        return (long) frames * (data + checks);
    }

    /**
     * Returns the number of checks on each data digit, in rising order. Light columns help belief propagation to start,
     * but two of them that lie in nearly the same rows make a codeword of low weight. So each weight gets as many
     * columns as the union bound on such pairs allows. A few heavy columns then raise the threshold.
     */
    int[] columnWeights() {
        int heaviest = Math.min(HEAVY, (checks + 1) / 2);
        int light = data - (int) Math.min(HEAVY_SHARE * checks, 0.4 * data);
        int[] weights = new int[data];
        Arrays.fill(weights, heaviest);
        int filled = 0;
        for (int weight = 3; weight < heaviest; weight++) {
            double allowed = StrictMath.sqrt(FLOOR * FAILURE / frames / confusionOfPair(weight));
            int count = (int) Math.min(light - filled, allowed);
            Arrays.fill(weights, filled, filled + count, weight);
            filled += count;
        }
        return weights;
    }

    /** Estimates the chance of an error in just two given data digits and the parity digits between their rows. */
    private double confusionOfPair(int weight) {
        double b = channel.bhattacharyya();
        int nonzero = channel.base() - 1;
        double confusion = nonzero * nonzero * b * b / 2;
        for (int unmatched = weight; unmatched > 0; unmatched--) {
            // A row that is d away from its match costs d parity digits, and b^|d| sums to (1 + b) / (1 - b).
            confusion *= unmatched * (1 + b) / (1 - b) / checks / nonzero;
        }
        return confusion;
    }

    /** Returns the z that a standard normal exceeds with a small probability, from the tail's leading term. */
    private static double normalQuantile(double probability) {
        double square = -2 * StrictMath.log(probability);
        return StrictMath.sqrt(square - StrictMath.log(2 * Math.PI * square));
    }
}
