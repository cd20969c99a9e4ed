package dev.deuce.simulator.audit;

import dev.deuce.core.channel.Channel;
import java.util.Arrays;

/**
 * An exponentially tilted distribution of rounds, which favours slow matches: a pair of moves has its true probability
 * times {@code boost(share of A) * boost(share of B) * stateWeight(next state)}, normalised.
 *
 * <p>The boost approximates {@code share^(power - 1)} from two small tables. That biases nothing, since the samples'
 * weights are computed from the same numbers. No factor is ever 0, so every possible outcome can be drawn.
 */
final class Tilt {
    private static final int FRACTION_BITS = 10;
    private static final int DROPPED_BITS = 52 - FRACTION_BITS;
    private static final int FRACTIONS = 1 << FRACTION_BITS;
    private static final int EXPONENTS = 64;
    // Two boosts and a state weight must multiply to a normal double with room to spare.
    private static final double MIN_BOOST = 1e-70;

    private final double power;
    private final double[] stateWeight;
    private final double[] byFraction = new double[FRACTIONS];
    private final double[] byExponent = new double[EXPONENTS];

    Tilt(double power, double[] stateWeight) {
        this.power = power;
        this.stateWeight = stateWeight;
        Arrays.setAll(byFraction, i -> StrictMath.pow(1 + (double) i / FRACTIONS, power - 1));
        Arrays.setAll(byExponent, i -> StrictMath.pow(2, -i * (power - 1)));
    }

    /** The true probabilities. */
    static Tilt plain(Channel channel) {
        return even(1, channel);
    }

    /** A tilt that values all states alike. */
    static Tilt even(double power, Channel channel) {
        double[] stateWeight = new double[channel.states().size()];
        Arrays.fill(stateWeight, 1);
        return new Tilt(power, stateWeight);
    }

    double power() {
        return power;
    }

    boolean isPlain() {
        return power == 1;
    }

    double stateWeight(int state) {
        return stateWeight[state];
    }

    /** Takes a share above 0 and at most 1. */
    double boost(double share) {
        // Rounding to nearest keeps shares that hover around 1/2 or 1/4 in one entry.
        int leading = (int) ((Double.doubleToRawLongBits(share) + (1L << (DROPPED_BITS - 1))) >>> DROPPED_BITS);
        int exponent = Math.min(EXPONENTS - 1, Double.MAX_EXPONENT - (leading >>> FRACTION_BITS));
        double boost = byExponent[exponent] * byFraction[leading & (FRACTIONS - 1)];
        return boost < MIN_BOOST ? MIN_BOOST : boost;
    }
}
