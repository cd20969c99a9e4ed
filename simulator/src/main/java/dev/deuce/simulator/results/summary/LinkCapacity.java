package dev.deuce.simulator.results.summary;

import static dev.deuce.core.internal.Logarithms.log2;

import dev.deuce.core.channel.NoisyLink;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Bounds what a noisy link can carry without any constraint, by telling both of its ends the hidden state. */
final class LinkCapacity {
    private static final int MOST_STEPS = 10_000;
    private static final double TOLERANCE = 1e-9;

    private LinkCapacity() {}

    /** Returns bits a round. Without memory that is the link's capacity. */
    static double upperBound(NoisyLink link) {
        double[] shares = link.occupancy(NoisyLink.LONG_RUN);
        return IntStream.range(0, link.states())
                .mapToDouble(state -> shares[state] * ofState(link, state))
                .sum();
    }

    /** The iteration of Blahut and Arimoto (1972). At every step the largest divergence is an upper bound. */
    private static double ofState(NoisyLink link, int state) {
        double[] inputs = new double[link.moves()];
        Arrays.fill(inputs, 1.0 / inputs.length);
        double upper = Double.POSITIVE_INFINITY;
        double lower = 0;
        for (int step = 0; step < MOST_STEPS && upper - lower > TOLERANCE; step++) {
            double[] divergences = divergences(link, state, inputs);
            upper = Math.min(upper, DoubleStream.of(divergences).max().orElseThrow());
            Arrays.setAll(inputs, move -> inputs[move] * StrictMath.pow(2, divergences[move]));
            double total = DoubleStream.of(inputs).sum();
            Arrays.setAll(inputs, move -> inputs[move] / total);
            lower = log2(total);
        }
        return Math.max(0, upper);
    }

    /** Returns how far each move's row is from the distribution of what is heard. */
    private static double[] divergences(NoisyLink link, int state, double[] inputs) {
        double[] divergences = new double[inputs.length];
        for (int output = 0; output < link.outputs(); output++) {
            double heard = 0;
            for (int move = 0; move < inputs.length; move++) {
                heard += inputs[move] * link.chance(state, move, output);
            }
            for (int move = 0; move < inputs.length; move++) {
                double chance = link.chance(state, move, output);
                divergences[move] += chance > 0 ? chance * log2(chance / heard) : 0;
            }
        }
        return divergences;
    }
}
