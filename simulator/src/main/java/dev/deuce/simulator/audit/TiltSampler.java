package dev.deuce.simulator.audit;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.coding.Walk;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.jspecify.annotations.Nullable;

/**
 * Draws transcripts under a tilt, each until it is done or has played {@code rounds} rounds. The random numbers of a
 * transcript depend only on the seed and its index.
 */
record TiltSampler(Channel channel, Protocol protocol, long rounds, long seed) {
    private static final double RESCALE_ABOVE = 1e100;

    /** Returns the natural logarithms of the weights, with negative infinity for samples that finish in time. */
    double[] logWeights(Tilt tilt, int firstIndex, int count) {
        double[] logWeights = new double[count];
        Arrays.parallelSetAll(logWeights, i -> draw(tilt, firstIndex + i, null));
        return logWeights;
    }

    /** Averages the rounds of a few transcripts. */
    TiltMatrix observe(Tilt tilt, int firstIndex, int count) {
        TiltMatrix matrix = new TiltMatrix(channel);
        for (int i = 0; i < count; i++) {
            draw(tilt, firstIndex + i, matrix);
        }
        return matrix;
    }

    private double draw(Tilt tilt, int index, @Nullable TiltMatrix observer) {
        UniformRandomProvider random =
                generator(generator(generator(seed).nextLong() + index).nextLong());
        Walk walk = protocol.walk().orElseThrow();
        TiltRound round = new TiltRound(channel, tilt);
        double logWeight = 0;
        double weight = 1;
        for (long played = 0; played < rounds && !walk.done(); played++) {
            round.read(walk);
            if (observer != null) {
                round.addTo(observer);
            }
            weight *= round.play(walk, random.nextDouble());
            if (weight > RESCALE_ABOVE || weight < 1 / RESCALE_ABOVE) {
                logWeight += StrictMath.log(weight);
                weight = 1;
            }
        }
        return walk.done() ? Double.NEGATIVE_INFINITY : logWeight + StrictMath.log(weight);
    }

    private static UniformRandomProvider generator(long seed) {
        return RandomSource.SPLIT_MIX_64.create(seed);
    }
}
