package dev.deuce.simulator.audit;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;

/**
 * The possible outcomes of a walk's coming round under a tilt, numbered by A's branch and then B's. One instance serves
 * all rounds of one transcript, and keeps its weight: its true probability over its tilted one.
 */
final class TiltRound {
    private static final double RESCALE_ABOVE = 1e100;

    private final Channel channel;
    private final Tilt tilt;
    private final PossibleMoves a;
    private final PossibleMoves b;
    private final double[] boostA;
    private final double[] boostB;
    private final double[] cumulative;
    private int state;
    private int outcomes;
    private double weight = 1;
    private double logRescaled;

    TiltRound(Channel channel, Tilt tilt, PossibleMoves a, PossibleMoves b) {
        this.channel = channel;
        this.tilt = tilt;
        this.a = a;
        this.b = b;
        boostA = new double[channel.moves(Side.A).size()];
        boostB = new double[channel.moves(Side.B).size()];
        cumulative = new double[boostA.length * boostB.length];
    }

    /** Tilts the round whose possible moves have just been read. */
    void begin(int from) {
        state = from;
        boost(Side.A, a, boostA);
        boost(Side.B, b, boostB);
        outcomes = 0;
        double total = 0;
        for (int i = 0; i < a.count(); i++) {
            for (int j = 0; j < b.count(); j++) {
                total += mass(i, j) * tilt.stateWeight(next(i, j));
                cumulative[outcomes++] = total;
            }
        }
    }

    /** Returns the outcome that a number in [0, 1) selects. */
    int select(double uniform) {
        double point = uniform * cumulative[outcomes - 1];
        int outcome = 0;
        for (int passed = 0; passed < outcomes - 1; passed++) {
            outcome += cumulative[passed] <= point ? 1 : 0;
        }
        return outcome;
    }

    /** Takes the branches that were played into the weight. */
    void end(int i, int j, int next) {
        weight *= cumulative[outcomes - 1] / (boostA[i] * boostB[j] * tilt.stateWeight(next));
        if (weight > RESCALE_ABOVE || weight < 1 / RESCALE_ABOVE) {
            logRescaled += StrictMath.log(weight);
            weight = 1;
        }
    }

    double logWeight() {
        return logRescaled + StrictMath.log(weight);
    }

    /** Adds this round's boosted probabilities to a matrix. */
    void addTo(TiltMatrix matrix) {
        matrix.visit(state);
        for (int i = 0; i < a.count(); i++) {
            for (int j = 0; j < b.count(); j++) {
                matrix.add(state, next(i, j), mass(i, j));
            }
        }
    }

    private void boost(Side side, PossibleMoves moves, double[] boosts) {
        for (int i = 0; i < moves.count(); i++) {
            boosts[i] = tilt.boost(side, moves.share(i));
        }
    }

    private double mass(int i, int j) {
        return (a.share(i) * boostA[i]) * (b.share(j) * boostB[j]);
    }

    private int next(int i, int j) {
        return channel.next(state, a.move(i), b.move(j));
    }
}
