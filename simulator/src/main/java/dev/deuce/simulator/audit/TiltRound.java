package dev.deuce.simulator.audit;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Walk;

/** The possible outcomes of a walk's coming round under a tilt. One instance serves all rounds of one sample. */
final class TiltRound {
    private final Channel channel;
    private final Tilt tilt;
    private final Moves a;
    private final Moves b;
    private final double[] cumulative;
    private int state;
    private int outcomes;

    /** One side's moves that have a share. */
    private static final class Moves {
        final Side side;
        final int[] move;
        final double[] boost;
        final double[] mass;
        int count;

        Moves(Side side, Channel channel) {
            this.side = side;
            move = new int[channel.moves(side).size()];
            boost = new double[move.length];
            mass = new double[move.length];
        }

        void read(Walk walk, Tilt tilt) {
            count = 0;
            for (int candidate = 0; candidate < move.length; candidate++) {
                double share = walk.share(side, candidate);
                if (share > 0) {
                    move[count] = candidate;
                    boost[count] = tilt.boost(share);
                    mass[count] = share * boost[count];
                    count++;
                }
            }
        }
    }

    TiltRound(Channel channel, Tilt tilt) {
        this.channel = channel;
        this.tilt = tilt;
        a = new Moves(Side.A, channel);
        b = new Moves(Side.B, channel);
        cumulative = new double[a.move.length * b.move.length];
    }

    /** Reads the round before which the walk stands. */
    void read(Walk walk) {
        state = walk.state();
        a.read(walk, tilt);
        b.read(walk, tilt);
        outcomes = 0;
        double total = 0;
        for (int i = 0; i < a.count; i++) {
            for (int j = 0; j < b.count; j++) {
                total += a.mass[i] * b.mass[j] * tilt.worth(next(i, j));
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
        int i = outcome / b.count;
        int j = outcome - i * b.count;
        walk.advance(a.move[i], b.move[j]);
        return total / (a.boost[i] * b.boost[j] * tilt.worth(walk.state()));
    }

    /** Records the powers of this round's probabilities. */
    void addTo(TiltMatrix matrix) {
        matrix.visit(state);
        for (int i = 0; i < a.count; i++) {
            for (int j = 0; j < b.count; j++) {
                matrix.add(state, next(i, j), a.mass[i] * b.mass[j]);
            }
        }
    }

    private int next(int i, int j) {
        return channel.next(state, a.move[i], b.move[j]);
    }
}
