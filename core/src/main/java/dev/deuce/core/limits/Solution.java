package dev.deuce.core.limits;

import dev.deuce.core.channel.Side;

/** The best choices found for one weight on a strongly connected arena, with their potential. */
final class Solution {
    private static final double RATE_TOLERANCE = 1e-11;

    final double weight;
    /** A lower bound on {@code w rateA + (1 - w) rateB} of these choices, from any state. */
    final double gain;

    final double[] potential;
    final Choice[] choices;
    final Rates rates;

    Solution(double weight, double gain, double[] potential, Choice[] choices) {
        this.weight = weight;
        this.gain = gain;
        this.potential = potential;
        this.choices = choices;
        Chain chain = new Chain(choices);
        rates = new Rates(rate(chain, choices, Side.A), rate(chain, choices, Side.B));
    }

    private static double rate(Chain chain, Choice[] choices, Side side) {
        double[] bits = new double[choices.length];
        for (int state = 0; state < bits.length; state++) {
            bits[state] = Entropy.of(choices[state].of(side));
        }
        return Math.max(0, chain.solve(bits, RATE_TOLERANCE));
    }
}
