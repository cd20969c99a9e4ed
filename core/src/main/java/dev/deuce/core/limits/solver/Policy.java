package dev.deuce.core.limits.solver;

import static dev.deuce.core.internal.Logarithms.log2;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Rates;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.limits.capacity.SolvedPolicy;
import dev.deuce.core.limits.graph.Rectangle;
import dev.deuce.core.limits.graph.Subgraph;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * For each state, how likely each side is to play each move. It maximises a weighted sum of the two rates within one
 * strongly connected set of states, and from elsewhere it takes a shortest way to that set. It is immutable.
 */
public final class Policy {
    private final Channel channel;
    private final Subgraph component;
    private final SolvedPolicy solution;

    Policy(Channel channel, Subgraph component, SolvedPolicy solution) {
        this.channel = channel;
        this.component = component;
        this.solution = solution;
    }

    /** Only a positive gain rules out cycles that send nothing. */
    Policy converged() {
        if (!(solution.gain() > 0)) {
            throw new DeclinedException("the search for the best split on " + channel + " did not converge");
        }
        return this;
    }

    /** Returns the weight of A's rate in the sum that this policy maximises; B's rate has the rest. */
    public double weight() {
        return solution.weight();
    }

    /** Returns the rates that it achieves. */
    public Rates rates() {
        return new Rates(solution.rate(Side.A), solution.rate(Side.B));
    }

    /** Tells whether a state belongs to the set in which this policy stays. */
    public boolean staysIn(int state) {
        return component.number(state) >= 0;
    }

    /** Returns the probability of each of a side's moves in a state; all are 0 if the state allows no pair. */
    public double[] probabilities(int state, Side side) {
        double[] probabilities = new double[channel.moves(side).size()];
        if (staysIn(state)) {
            solution.probabilities(component.number(state), side, probabilities);
            return probabilities;
        }
        Rectangle step = stepTowardsComponent(state);
        if (step != null) {
            for (int move : step.moves(side)) {
                probabilities[move] = 1.0 / step.moves(side).length;
            }
        }
        return probabilities;
    }

    /** Of the rectangles whose pairs all lead nearer to the component, the one that sends the most; null if none does. */
    private @Nullable Rectangle stepTowardsComponent(int state) {
        int distance = component.distanceFrom(state);
        int[][] nearer =
                new int[channel.moves(Side.A).size()][channel.moves(Side.B).size()];
        for (int a = 0; a < nearer.length; a++) {
            for (int b = 0; b < nearer[a].length; b++) {
                int next = channel.next(state, a, b);
                boolean leadsOn =
                        next != Channel.FORBIDDEN && (distance < 0 || component.distanceFrom(next) == distance - 1);
                nearer[a][b] = leadsOn ? next : Channel.FORBIDDEN;
            }
        }
        return Rectangle.maximal(nearer, channel.states().get(state)).stream()
                .max(Comparator.comparingDouble(this::weightedBits).thenComparingInt(Rectangle::pairs))
                .orElse(null);
    }

    private double weightedBits(Rectangle rectangle) {
        return weight() * log2(rectangle.moves(Side.A).length) + (1 - weight()) * log2(rectangle.moves(Side.B).length);
    }
}
