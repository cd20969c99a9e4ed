package dev.deuce.codings.resilient.ldpc;

import static dev.deuce.core.internal.Logarithms.log2;

import dev.deuce.codings.concatenation.DigitChannel;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * The sizes of a code. The parity digits must outweigh the total surprise of a frame's n digits. By the normal
 * approximation (Polyanskiy, Poor and Verdu, 2010) that stays below {@code n H + z sqrt(n V)}, where z is the quantile
 * of the failures that a frame is allowed. This figure is multiplied by the decoder's inefficiency, and a few bits are
 * added for errors so rare that their sum is far from normal.
 *
 * <p>The constants are fitted, and promise nothing. Failure rates were estimated by importance sampling, on two noisy
 * copies of a digit in bases 3, 5 and 7 and on bits with single errors and bursts of 8, at lengths from 1 to 10^9 bits.
 * The constants were then set to cover the worst of these cases, so short messages fail far less often than allowed.
 *
 * @param frames the number of frames, which are all alike
 * @param data the digits of a frame that the parity protects
 * @param checks the parity digits of a frame
 */
public record Dimensions(DigitChannel channel, int frames, int data, int checks) {
    /** The most parity digits of a frame. */
    private static final int MAX_CHECKS = 1 << 18;

    /** Longer frames need less redundancy, but more of them hold an error that only the slower decoder finds. */
    static final int MAX_FRAME_BITS = 16_384;

    /** The chance that a message is not decoded. */
    private static final double FAILURE = 3e-4;

    /** The largest share of a digit that the noise may take. */
    private static final double MAX_LOSS = 0.9;

    /** The gap to capacity for each unit of hardness. See {@link #inefficiency}. */
    private static final double GAP = 0.2;

    private static final double MIN_HARDNESS = 1.35;
    private static final double MAX_HARDNESS = 5;
    private static final double HARDNESS_WITHOUT_WARNING = 2;
    private static final double SURPRISE_PER_HARDNESS = 2.5;

    /** More frames must each fail more seldom. That takes heavier columns, on which belief propagation does worse. */
    private static final double GAP_GROWTH_WITH_FRAMES = 0.08;

    /** Repeat-accumulate codes are further from capacity at low rates. */
    private static final double GAP_AT_LOW_RATE = 0.2;

    /** Spare bits, in units of z^2, for each bit of one error's surprise, and for each bit of its position. */
    private static final double SPARE_FOR_SURPRISE = 0.12;

    private static final double SPARE_FOR_POSITION = 0.06;

    /** Caps the surprise of one error, which is a quotient of rounding errors where there is almost no noise. */
    private static final double MAX_SURPRISE = 256;

    /** The weight of the heavy columns. They help only in large graphs, so the first checks get none. */
    private static final int HEAVY = 12;

    private static final int CHECKS_WITHOUT_HEAVY = 300;
    private static final double HEAVY_PER_CHECK = 0.45;
    private static final double MAX_HEAVY_SHARE = 0.4;

    /** In a lone frame the union bound may be this far over: it is loose, and the check tells near codewords apart. */
    private static final double LONE_FRAME_SLACK = 10;

    /** Returns the dimensions for some bits, or nothing if the channel is too noisy. */
    static Optional<Dimensions> of(int bits, DigitChannel channel) {
        int frames = (bits + MAX_FRAME_BITS - 1) / MAX_FRAME_BITS;
        return of(frames, Radix.digits((bits + frames - 1) / frames, channel.base()), channel);
    }

    /** Returns the dimensions for frames whose data and parity digits go through different channels of one base. */
    public static Optional<Dimensions> of(int frames, int data, DigitChannel ofData, DigitChannel ofParity) {
        Optional<Dimensions> found = of(frames, data, ofData);
        // The mixture depends on the number of checks, and that only a little on the mixture.
        for (int step = 0; step < 3; step++) {
            found = found.flatMap(
                    last -> of(frames, data, mixed(ofData, ofParity, (double) last.checks / (data + last.checks))));
        }
        return found;
    }

    private static DigitChannel mixed(DigitChannel first, DigitChannel second, double shareOfSecond) {
        ToDoubleFunction<ToDoubleFunction<DigitChannel>> mean = figure ->
                (1 - shareOfSecond) * figure.applyAsDouble(first) + shareOfSecond * figure.applyAsDouble(second);
        return new DigitChannel(
                first.base(),
                mean.applyAsDouble(DigitChannel::equivocation),
                mean.applyAsDouble(DigitChannel::variance),
                mean.applyAsDouble(DigitChannel::bhattacharyya),
                Math.max(first.tail(), second.tail()));
    }

    private static Optional<Dimensions> of(int frames, int data, DigitChannel channel) {
        double digitBits = log2(channel.base());
        double loss = channel.equivocation() / digitBits;
        if (!(loss <= MAX_LOSS)) {
            return Optional.empty();
        }
        if (loss <= 0) {
            return Optional.of(new Dimensions(channel, frames, data, 0));
        }
        double z = normalQuantile(FAILURE / frames);
        double variance = Math.max(0, channel.variance());
        double surprise = Math.min(MAX_SURPRISE, variance / channel.equivocation());
        double inefficiency = inefficiency(loss, channel.bhattacharyya(), surprise, frames);
        double rate = 1 - inefficiency * loss;
        double spread = inefficiency * z * StrictMath.sqrt(variance) / digitBits;
        double position = log2(data);
        double skew = Math.max(SPARE_FOR_SURPRISE * surprise, inefficiency * channel.tail());
        double fixed = data + z * z * (skew + SPARE_FOR_POSITION * position) / digitBits;
        // The length n solves n rate - sqrt(n) spread = fixed.
        double root = (spread + StrictMath.sqrt(spread * spread + 4 * rate * fixed)) / (2 * rate);
        return Optional.of(new Dimensions(channel, frames, data, 0).withChecks(Math.ceil(root * root) - data));
    }

    /** Returns these dimensions with another number of parity digits, rounded down and up to a limit. */
    public Dimensions withChecks(double number) {
        return new Dimensions(channel, frames, data, (int) Math.min(MAX_CHECKS, number));
    }

    /** Returns these dimensions with so many times the parity digits. */
    public Dimensions times(double protection) {
        return withChecks(protection * checks);
    }

    /**
     * Returns the bits of parity that the decoder needs for each bit of surprise. The hardness of a channel, its
     * Bhattacharyya parameter over its loss, is 1 for erased bits and grows as errors come with less warning.
     */
    private static double inefficiency(double loss, double bhattacharyya, double surprise, int frames) {
        // In a large base, a digit may be confused with just one other value, which the mean over all values hides.
        double least = Math.max(MIN_HARDNESS, Math.min(HARDNESS_WITHOUT_WARNING, surprise / SURPRISE_PER_HARDNESS));
        double hardness = Math.max(least, Math.min(MAX_HARDNESS, bhattacharyya / loss));
        double gap =
                GAP * hardness * (1 + GAP_GROWTH_WITH_FRAMES * StrictMath.log(frames)) + GAP_AT_LOW_RATE * loss * loss;
        return 1 + gap * (1 - loss);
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
        int light = data
                - (int) Math.min(HEAVY_PER_CHECK * Math.max(0, checks - CHECKS_WITHOUT_HEAVY), MAX_HEAVY_SHARE * data);
        double budget = frames == 1 ? LONE_FRAME_SLACK * FAILURE : FAILURE / frames;
        int[] weights = new int[data];
        Arrays.fill(weights, heaviest);
        int filled = 0;
        for (int weight = 3; weight < heaviest; weight++) {
            double allowed = StrictMath.sqrt(budget / confusionOfPair(weight));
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
