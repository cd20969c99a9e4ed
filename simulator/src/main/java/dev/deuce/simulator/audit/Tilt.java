package dev.deuce.simulator.audit;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import java.util.Arrays;

/**
 * An exponentially tilted distribution of rounds, which favours slow matches: a pair of moves has its true probability
 * times {@code boost(share of A) * boost(share of B) * stateWeight(next state)}, normalised.
 *
 * <p>A side's boost approximates {@code share^exponent} from two small tables. That biases nothing, since the samples'
 * weights are computed from the same numbers. No factor is ever 0, so every possible outcome can be drawn.
 */
final class Tilt {
    private static final int FRACTION_BITS = 10;
    private static final int DROPPED_BITS = 52 - FRACTION_BITS;
    private static final int FRACTIONS = 1 << FRACTION_BITS;
    private static final int OCTAVES = 64;
    // Two boosts and a state weight must multiply to a normal double with room to spare.
    private static final double MIN_BOOST = 1e-70;

    /** How much is added to the power 1 of each side's shares. */
    record Exponents(double a, double b) {
        static final Exponents NONE = new Exponents(0, 0);

        double sum() {
            return a + b;
        }

        Exponents plus(double moreA, double moreB) {
            return new Exponents(a + moreA, b + moreB);
        }

        Exponents times(double factor) {
            return new Exponents(a * factor, b * factor);
        }
    }

    private final Exponents exponents;
    private final double[] stateWeight;
    private final double[][] byFraction = new double[2][FRACTIONS];
    private final double[][] byOctave = new double[2][OCTAVES];

    Tilt(Exponents exponents, double[] stateWeight) {
        this.exponents = exponents;
        this.stateWeight = stateWeight;
        for (Side side : Side.values()) {
            double exponent = side == Side.A ? exponents.a() : exponents.b();
            Arrays.setAll(byFraction[index(side)], i -> StrictMath.pow(1 + (double) i / FRACTIONS, exponent));
            Arrays.setAll(byOctave[index(side)], i -> StrictMath.pow(2, -i * exponent));
        }
    }

    /** A tilt that values all states alike. With no exponents, it gives the true probabilities. */
    static Tilt even(Exponents exponents, Channel channel) {
        double[] stateWeight = new double[channel.states().size()];
        Arrays.fill(stateWeight, 1);
        return new Tilt(exponents, stateWeight);
    }

    Exponents exponents() {
        return exponents;
    }

    /** The higher of the powers to which the two sides' shares are raised. */
    double power() {
        return 1 + Math.max(exponents.a(), exponents.b());
    }

    double stateWeight(int state) {
        return stateWeight[state];
    }

    /** Takes a share above 0 and at most 1. */
    double boost(Side side, double share) {
        // Rounding to nearest keeps shares that hover around 1/2 or 1/4 in one entry.
        int leading = (int) ((Double.doubleToRawLongBits(share) + (1L << (DROPPED_BITS - 1))) >>> DROPPED_BITS);
        int octave = Math.min(OCTAVES - 1, Double.MAX_EXPONENT - (leading >>> FRACTION_BITS));
        double boost = byOctave[index(side)][octave] * byFraction[index(side)][leading & (FRACTIONS - 1)];
        return boost < MIN_BOOST ? MIN_BOOST : boost;
    }

    private static int index(Side side) {
        return side == Side.A ? 0 : 1;
    }
}
