package dev.deuce.simulator.audit;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Walk;

/** The possible outcomes of a walk's coming round under a tilt. One instance serves all rounds of one sample. */
final class TiltRound {
    private final Channel channel;
    private final Tilt tilt;
    private final PossibleMoves a;
    private final PossibleMoves b;
    private final double[] boostA;
    private final double[] boostB;
    private final double[] cumulative;
    private int state;
    private int outcomes;

    TiltRound(Channel channel, Tilt tilt) {
        this.channel = channel;
        this.tilt = tilt;
        a = new PossibleMoves(channel, Side.A);
        b = new PossibleMoves(channel, Side.B);
        boostA = new double[channel.moves(Side.A).size()];
        boostB = new double[channel.moves(Side.B).size()];
        cumulative = new double[boostA.length * boostB.length];
    }

    /** Reads the walk's coming round. */
    void read(Walk walk) {
        state = walk.state();
        read(walk, a, boostA);
        read(walk, b, boostB);
        outcomes = 0;
        double total = 0;
        for (int i = 0; i < a.count(); i++) {
            for (int j = 0; j < b.count(); j++) {
                total += mass(i, j) * tilt.stateWeight(next(i, j));
                cumulative[outcomes++] = total;
            }
        }
    }

    /** Plays the outcome that a number in [0, 1) selects, and returns its true probability over its tilted one. */
    double play(Walk walk, double uniform) {
        double total = cumulative[outcomes - 1];
        double point = uniform * total;
        int outcome = 0;
        for (int passed = 0; passed < outcomes - 1; passed++) {
            outcome += cumulative[passed] <= point ? 1 : 0;
        }
        int i = outcome / b.count();
        int j = outcome - i * b.count();
        walk.advance(a.move(i), b.move(j));
        return total / (boostA[i] * boostB[j] * tilt.stateWeight(walk.state()));
    }

    /** Adds this round's probabilities, raised to the tilt's power, to a matrix. */
    void addTo(TiltMatrix matrix) {
        matrix.visit(state);
        for (int i = 0; i < a.count(); i++) {
            for (int j = 0; j < b.count(); j++) {
                matrix.add(state, next(i, j), mass(i, j));
            }
        }
    }

    private void read(Walk walk, PossibleMoves moves, double[] boosts) {
        moves.read(walk);
        for (int i = 0; i < moves.count(); i++) {
            boosts[i] = tilt.boost(moves.share(i));
        }
    }

    private double mass(int i, int j) {
        return (a.share(i) * boostA[i]) * (b.share(j) * boostB[j]);
    }

    private int next(int i, int j) {
        return channel.next(state, a.move(i), b.move(j));
    }
}
