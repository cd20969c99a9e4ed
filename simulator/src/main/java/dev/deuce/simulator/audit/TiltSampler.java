package dev.deuce.simulator.audit;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.coding.Walk;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/**
 * Draws transcripts under tilts, each until it is done or has played {@code rounds} rounds. The random numbers of a
 * transcript depend only on the seed and its index. Pilots have negative indices, so an estimate shares none of them.
 */
record TiltSampler(Channel channel, Protocol protocol, long rounds, long seed) {
    private static final int OBSERVED = 4;

    /** A transcript, with the natural logarithm of its weight under each of some tilts. */
    record Draw(long rounds, boolean done, List<Double> logWeights) {
        /** The weight under an even mixture of the tilts, which is the harmonic mean of the weights. */
        double logMixedWeight() {
            double least = logWeights.stream().reduce(Double.POSITIVE_INFINITY, Math::min);
            double sum =
                    logWeights.stream().map(log -> StrictMath.exp(least - log)).reduce(0.0, Double::sum);
            return least - StrictMath.log(sum / logWeights.size());
        }
    }

    /** Samples an even mixture of tilts. */
    TailWeights sample(List<Tilt> mixture, int count) {
        double[] logWeights = new double[count];
        Arrays.parallelSetAll(logWeights, index -> {
            Draw draw = draw(mixture, mixture.size(), index, List.of());
            return draw.done() ? Double.NEGATIVE_INFINITY : draw.logMixedWeight();
        });
        return new TailWeights(logWeights);
    }

    /** Draws pilots under the first tilt, and weighs them under all. */
    List<Draw> pilots(List<Tilt> tilts, int count) {
        return IntStream.range(-OBSERVED - count, -OBSERVED)
                .parallel()
                .mapToObj(index -> draw(tilts, 1, index, List.of()))
                .toList();
    }

    /** Returns the tilts with their state weights fitted to the rounds of a few transcripts, drawn under the first. */
    List<Tilt> refitted(List<Tilt> tilts) {
        List<TiltMatrix> matrices =
                tilts.stream().map(tilt -> new TiltMatrix(channel)).toList();
        for (int index = -OBSERVED; index < 0; index++) {
            draw(tilts, 1, index, matrices);
        }
        return IntStream.range(0, tilts.size())
                .mapToObj(
                        k -> new Tilt(tilts.get(k).exponents(), matrices.get(k).perronVector()))
                .toList();
    }

    /** Draws under one of the first {@code mixed} tilts, chosen at random. */
    private Draw draw(List<Tilt> tilts, int mixed, int index, List<TiltMatrix> observers) {
        UniformRandomProvider random =
                generator(generator(generator(seed).nextLong() + index).nextLong());
        Walk walk = protocol.walk().orElseThrow();
        PossibleMoves a = new PossibleMoves(channel, Side.A);
        PossibleMoves b = new PossibleMoves(channel, Side.B);
        TiltRound[] tilted =
                tilts.stream().map(tilt -> new TiltRound(channel, tilt, a, b)).toArray(TiltRound[]::new);
        TiltRound chosen = tilted[random.nextInt(mixed)];
        long played = 0;
        for (; played < rounds && !walk.done(); played++) {
            a.read(walk);
            b.read(walk);
            for (TiltRound round : tilted) {
                round.begin(walk.state());
            }
            for (int k = 0; k < observers.size(); k++) {
                tilted[k].addTo(observers.get(k));
            }
            int outcome = chosen.select(random.nextDouble());
            int i = outcome / b.count();
            int j = outcome - i * b.count();
            walk.advance(a.move(i), b.move(j));
            for (TiltRound round : tilted) {
                round.end(i, j, walk.state());
            }
        }
        return new Draw(
                played,
                walk.done(),
                Arrays.stream(tilted).map(TiltRound::logWeight).toList());
    }

    private static UniformRandomProvider generator(long seed) {
        return RandomSource.SPLIT_MIX_64.create(seed);
    }
}
