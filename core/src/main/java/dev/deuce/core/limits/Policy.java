package dev.deuce.core.limits;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.DeclinedException;
import java.util.HashMap;
import java.util.Map;

/**
 * For each state, how likely each side is to play each move. It maximises a weighted sum of the two rates within one
 * strongly connected set of states, and from elsewhere it heads for that set without sending. It is immutable.
 */
public final class Policy {
    private final Channel channel;
    private final Solution solution;
    private final Map<Integer, Choice> inside = new HashMap<>();
    private final int[] distance;

    Policy(Channel channel, Arena arena, Solution solution, int[] distance) {
        if (!(solution.gain > 0)) {
            // Only a positive gain rules out cycles that send nothing.
            throw new DeclinedException("the search for the best split on " + channel + " did not converge");
        }
        this.channel = channel;
        this.solution = solution;
        this.distance = distance;
        for (int i = 0; i < arena.size(); i++) {
            inside.put(arena.state(i), solution.choices[i]);
        }
    }

    /** Returns the weight of A's rate in the sum that this policy maximises; B's rate has the rest. */
    public double weight() {
        return solution.weight;
    }

    /** Returns the rates that it achieves. */
    public Rates rates() {
        return solution.rates;
    }

    /** Tells whether a state belongs to the set in which this policy stays. */
    public boolean staysIn(int state) {
        return inside.containsKey(state);
    }

    /** Returns the probability of each of a side's moves in a state; all are 0 if the state allows no pair. */
    public double[] probabilities(int state, Side side) {
        double[] probabilities = new double[channel.moves(side).size()];
        Choice choice = inside.get(state);
        if (choice != null) {
            int[] moves = choice.rectangle.moves(side);
            for (int i = 0; i < moves.length; i++) {
                probabilities[moves[i]] = choice.of(side)[i];
            }
            return probabilities;
        }
        for (int a = 0; a < channel.moves(Side.A).size(); a++) {
            for (int b = 0; b < channel.moves(Side.B).size(); b++) {
                int next = channel.next(state, a, b);
                if (next != Channel.FORBIDDEN && (distance[state] < 0 || distance[next] == distance[state] - 1)) {
                    probabilities[side == Side.A ? a : b] = 1;
                    return probabilities;
                }
            }
        }
        return probabilities;
    }
}
