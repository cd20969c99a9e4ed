package dev.deuce.core.limits.capacity;

import static dev.deuce.core.internal.Logarithms.LN_2;
import static dev.deuce.core.internal.Logarithms.log2;

import dev.deuce.core.channel.Side;
import dev.deuce.core.limits.graph.Rectangle;
import dev.deuce.core.limits.graph.WorkBudget;

/**
 * One round on one rectangle: maximise {@code w H(p) + (1 - w) H(q) + E[V(next)]} over A's distribution {@code p} and
 * B's {@code q}. Against a fixed peer the best reply is a softmax, so replying in turn climbs to a local maximum.
 * This is alternating maximisation, as in the Blahut-Arimoto algorithm; a reply is linear in the pairs of the rectangle.
 */
final class RoundObjective {
    private static final int MAX_REPLIES = 300;
    private static final int STEPS_OF_EXP = 30;
    private static final double ROUGH = 1e-4;
    private static final double FINE = 1e-11;

    private final Rectangle rectangle;
    private final double weightA;
    private final double[][] payoff;
    private final WorkBudget budget;

    RoundObjective(Rectangle rectangle, double weightA, double[] potential, WorkBudget budget) {
        this.budget = budget;
        this.rectangle = rectangle;
        this.weightA = weightA;
        payoff = new double[size(Side.A)][size(Side.B)];
        for (int i = 0; i < payoff.length; i++) {
            for (int j = 0; j < payoff[i].length; j++) {
                payoff[i][j] = potential[rectangle.next[i][j]];
            }
        }
    }

    int size(Side side) {
        return rectangle.moves(side).length;
    }

    double weight(Side side) {
        return side == Side.A ? weightA : 1 - weightA;
    }

    /** The expected potential after each of a side's moves, against the peer's distribution. */
    double[] scores(Side side, double[] peer) {
        double[] scores = new double[size(side)];
        for (int move = 0; move < scores.length; move++) {
            for (int other = 0; other < peer.length; other++) {
                scores[move] += peer[other] * (side == Side.A ? payoff[move][other] : payoff[other][move]);
            }
        }
        return scores;
    }

    /** Writes a side's best reply and returns its worth, without the peer's entropy. */
    double reply(Side side, double[] peer, double[] best) {
        budget.spend(rectangle.pairs() + STEPS_OF_EXP * (best.length + 2L));
        return Entropy.softmax(scores(side, peer), weight(side), best);
    }

    /** Climbs from B's distribution to a local maximum. */
    StateStrategy climbFrom(double[] q) {
        return climb(q, FINE);
    }

    /** The best local maximum from the even start and, if there can be several, from every single move. */
    StateStrategy search(boolean fromEveryMove) {
        StateStrategy best = climb(Entropy.uniform(size(Side.B)), ROUGH);
        if (fromEveryMove && !concave()) {
            for (int start = 0; start < size(Side.B) + size(Side.A); start++) {
                double[] q = new double[size(Side.B)];
                if (start < q.length) {
                    q[start] = 1;
                } else {
                    reply(Side.B, Entropy.certain(size(Side.A), start - q.length), q);
                }
                StateStrategy other = climb(q, ROUGH);
                best = other.value > best.value ? other : best;
            }
        }
        return climb(best.q, FINE);
    }

    private StateStrategy climb(double[] start, double tolerance) {
        double[] p = new double[size(Side.A)];
        double[] q = start;
        for (int replies = 0; ; replies++) {
            reply(Side.A, q, p);
            double[] next = new double[q.length];
            double value = reply(Side.B, p, next);
            double change = 0;
            for (int j = 0; j < q.length; j++) {
                change = Math.max(change, Math.abs(next[j] - q[j]));
            }
            q = next;
            if (change <= tolerance || replies == MAX_REPLIES) {
                return new StateStrategy(rectangle, p, q, value + weightA * Entropy.of(p));
            }
        }
    }

    /** A quick upper bound: full entropy and the best next state at once. */
    double ceiling() {
        budget.spend(2L * rectangle.pairs() + 4 * STEPS_OF_EXP);
        double best = Double.NEGATIVE_INFINITY;
        for (double[] row : payoff) {
            for (double value : row) {
                best = Math.max(best, value);
            }
        }
        return best + weightA * log2(size(Side.A)) + (1 - weightA) * log2(size(Side.B));
    }

    /** Tells whether the entropies bend the objective more than the payoff couples the sides, so it has one maximum. */
    boolean concave() {
        double coupling = 0;
        for (int i = 0; i < payoff.length; i++) {
            for (int k = 0; k < i; k++) {
                double least = Double.POSITIVE_INFINITY;
                double most = Double.NEGATIVE_INFINITY;
                for (int j = 0; j < payoff[i].length; j++) {
                    least = Math.min(least, payoff[i][j] - payoff[k][j]);
                    most = Math.max(most, payoff[i][j] - payoff[k][j]);
                }
                coupling = Math.max(coupling, most - least);
            }
        }
        return coupling <= 4 * StrictMath.sqrt(weightA * (1 - weightA)) / LN_2;
    }
}
