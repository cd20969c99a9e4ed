package dev.deuce.core.channel;

/**
 * The channel of Gilbert (1960) and Elliott (1963). Outside a burst every move arrives. Inside one, half of the moves are heard
 * as another. A burst ends with the same chance after each round, and play starts outside one.
 *
 * @param rate the share of all moves that are misheard, in the long run
 * @param length the mean length of a burst, in rounds
 */
public record BurstNoise(double rate, double length) implements NoiseModel {
    private static final double MISHEARD_INSIDE = 0.5;
    private static final double LONGEST = 1e9;

    /**
     * Checks both numbers.
     *
     * @throws IllegalArgumentException if the length is below 1, or bursts of that length cannot reach the rate
     */
    public BurstNoise {
        if (!(length >= 1 && length <= LONGEST)) {
            throw new IllegalArgumentException("burst: length must be from 1 to 10^9 rounds, not " + length);
        }
        // At least one round lies between two bursts.
        double most = MISHEARD_INSIDE * length / (length + 1);
        if (!(rate >= 0 && rate <= most)) {
            throw new IllegalArgumentException(
                    "burst: with length " + ShortForms.plain(length) + " the rate must be from 0 to "
                            + ShortForms.plain(Math.floor(most * 1000) / 1000) + ", not " + rate);
        }
        rate = Math.abs(rate);
    }

    @Override
    public NoisyLink link(Side sender, int moves) {
        double leave = 1 / length;
        double enter = Math.min(1, leave * rate / (MISHEARD_INSIDE - rate));
        return new NoisyLink(
                new double[][][] {NoisyLink.symmetric(0, moves), NoisyLink.symmetric(MISHEARD_INSIDE, moves)},
                new double[][] {{1 - enter, enter}, {leave, 1 - leave}});
    }

    @Override
    public boolean present() {
        return rate > 0;
    }

    /** Returns the short form. */
    @Override
    public String toString() {
        return "burst:rate=" + ShortForms.plain(rate) + ",length=" + ShortForms.plain(length);
    }
}
