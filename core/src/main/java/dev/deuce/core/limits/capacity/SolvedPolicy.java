package dev.deuce.core.limits.capacity;

import dev.deuce.core.channel.Side;
import dev.deuce.core.limits.graph.WorkBudget;
import java.util.Arrays;

/** The best strategies found for one weight on a recurrent component, with their potential. It is immutable. */
public final class SolvedPolicy implements RatePair {
    private static final double RATE_TOLERANCE = 1e-11;

    private final double weight;
    private final double gain;
    private final double rateA;
    private final double rateB;
    final double[] potential;
    final StateStrategy[] strategies;

    SolvedPolicy(double weight, double gain, double[] potential, StateStrategy[] strategies, WorkBudget budget) {
        this.weight = weight;
        this.gain = gain;
        this.potential = potential;
        this.strategies = strategies;
        MarkovChain chain = new MarkovChain(strategies, budget);
        rateA = entropyRate(chain, strategies, Side.A);
        rateB = entropyRate(chain, strategies, Side.B);
    }

    /** Returns the weight {@code w} of A's rate. */
    public double weight() {
        return weight;
    }

    /** Returns a lower bound on {@code w rateA + (1 - w) rateB} of these strategies, from any state. */
    public double gain() {
        return gain;
    }

    /** Returns the bits a round that a side sends in the long run. */
    @Override
    public double rate(Side side) {
        return side == Side.A ? rateA : rateB;
    }

    /** Writes the probability of each move that a side plays in a state of the component, by the move's number. */
    public void probabilities(int state, Side side, double[] byMove) {
        int[] moves = strategies[state].rectangle.moves(side);
        for (int i = 0; i < moves.length; i++) {
            byMove[moves[i]] = strategies[state].of(side)[i];
        }
    }

    private static double entropyRate(MarkovChain chain, StateStrategy[] strategies, Side side) {
        double[] bits = Arrays.stream(strategies)
                .mapToDouble(strategy -> Entropy.of(strategy.of(side)))
                .toArray();
        return Math.max(0, chain.solve(bits, RATE_TOLERANCE));
    }
}
