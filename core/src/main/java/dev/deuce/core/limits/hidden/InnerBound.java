package dev.deuce.core.limits.hidden;

import static dev.deuce.core.internal.transcript.Sides.index;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.limits.capacity.RatePair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Shannon's inner bound for one weight, on a channel with one state: the best rates of independent moves. The sum is concave
 * in each side's distribution, so the sides take turns at a step of Blahut and Arimoto. It is not concave in both, so there
 * are several seeded starts, and the result may be a local optimum; it is achievable all the same.
 */
public final class InnerBound {
    private static final int STARTS = 24;
    private static final int WORK = 20_000;
    private static final int FEWEST_STEPS = 10;
    private static final double LEAST_GAIN = 1e-11;

    private InnerBound() {}

    public static RatePair of(Channel channel, Signals signals, double weight) {
        Random random = new Random(1);
        RatePair best = climb(signals, start(channel, signals, random), weight);
        for (int start = 1; start < STARTS; start++) {
            RatePair found = climb(signals, start(channel, signals, random), weight);
            best = found.weighted(weight) > best.weighted(weight) ? found : best;
        }
        return best;
    }

    /** Grows a random pair into two sets of moves that are allowed together, and gives the moves very uneven chances. */
    private static double[][] start(Channel channel, Signals signals, Random random) {
        double[][] chances = {new double[signals.moves(Side.A)], new double[signals.moves(Side.B)]};
        int first = random.nextInt(signals.pairs());
        chances[0][signals.moveA[first]] = 1;
        chances[1][signals.moveB[first]] = 1;
        List<Integer> order = new ArrayList<>(
                IntStream.range(0, 2 * Channel.MAX_MOVES).boxed().toList());
        Collections.shuffle(order, random);
        for (int drawn : order) {
            Side side = drawn % 2 == 0 ? Side.A : Side.B;
            int move = drawn / 2;
            double[] own = chances[index(side)];
            double[] peer = chances[index(side.peer())];
            if (move < own.length
                    && IntStream.range(0, peer.length)
                            .allMatch(other -> peer[other] == 0
                                    || channel.next(channel.start(), side, move, other) != Channel.FORBIDDEN)) {
                own[move] = StrictMath.exp(-4 * random.nextDouble());
            }
        }
        Arrays.stream(chances).forEach(InnerBound::normalise);
        return chances;
    }

    private static RatePair climb(Signals signals, double[][] chances, double weight) {
        Signals.Surprises now = product(signals, chances);
        for (int step = 0; step < Math.max(FEWEST_STEPS, WORK / signals.pairs()); step++) {
            double before = now.weighted(weight);
            for (Side side : Side.values()) {
                double[] own = chances[index(side)];
                double[] scores = new double[own.length];
                for (int pair = 0; pair < signals.pairs(); pair++) {
                    scores[signals.own(side)[pair]] +=
                            chances[index(side.peer())][signals.own(side.peer())[pair]] * now.score(pair, weight);
                }
                Arrays.setAll(own, move -> own[move] * StrictMath.pow(2, scores[move]));
                normalise(own);
                now = product(signals, chances);
            }
            if (now.weighted(weight) - before < LEAST_GAIN) {
                break;
            }
        }
        return now;
    }

    private static Signals.Surprises product(Signals signals, double[][] chances) {
        double[] joint = new double[signals.pairs()];
        Arrays.setAll(joint, pair -> chances[0][signals.moveA[pair]] * chances[1][signals.moveB[pair]]);
        return signals.under(joint);
    }

    private static void normalise(double[] chances) {
        double total = Arrays.stream(chances).sum();
        Arrays.setAll(chances, move -> chances[move] == 0 ? 0 : Math.max(Signals.LEAST_CHANCE, chances[move] / total));
    }
}
