package dev.deuce.core.channel;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One direction of a {@link NoiseModel}, which is a finite-state channel in the sense of Gallager (1968). In each round the
 * hidden state's table decides what is heard, and then the state changes, whatever was played. It starts in state 0, and is immutable.
 */
public final class NoisyLink {
    /** More rounds than any exchange has. */
    public static final long LONG_RUN = 1L << 50;

    private static final int FEW_ROUNDS = 5;

    private final double[][][] tables;
    private final double[][] transitions;

    NoisyLink(double[][][] tables, double[][] transitions) {
        boolean noChoice = tables[0].length == 1;
        this.tables = noChoice ? new double[][][] {{{1}}} : tables;
        this.transitions = noChoice ? new double[][] {{1}} : transitions;
    }

    static NoisyLink memoryless(double[][] table) {
        return new NoisyLink(new double[][][] {table}, new double[][] {{1}});
    }

    static double[][] symmetric(double misheard, int moves) {
        double[][] table = new double[moves][moves];
        for (int move = 0; move < moves; move++) {
            Arrays.fill(table[move], misheard / (moves - 1));
            table[move][move] = 1 - misheard;
        }
        return table;
    }

    /** Returns the number of hidden states. With one, the rounds are independent. */
    public int states() {
        return tables.length;
    }

    /** Returns the number of the sender's moves. */
    public int moves() {
        return tables[0].length;
    }

    /** Returns how many things can be heard: the moves, and then the signals. */
    public int outputs() {
        return tables[0][0].length;
    }

    /** Returns the chance that a move is heard as an output, in a state. */
    public double chance(int state, int move, int output) {
        return tables[state][move][output];
    }

    /** Returns the chance that one state follows another. */
    public double transition(int from, int to) {
        return transitions[from][to];
    }

    /** Returns the expected share of each state in the first so many rounds, which are rounded up to a power of two. */
    public double[] occupancy(long rounds) {
        double[] shares = new double[states()];
        shares[0] = 1;
        double[][] leap = transitions;
        for (long covered = 1; covered < Math.min(rounds, LONG_RUN); covered *= 2) {
            double[] later = after(shares, leap);
            Arrays.setAll(shares, state -> (shares[state] + later[state]) / 2);
            double[][] half = leap;
            leap = Stream.of(half).map(row -> after(row, half)).toArray(double[][]::new);
        }
        return shares;
    }

    /** Returns the share of uniformly chosen moves that are heard as anything else, in the long run. */
    public double misheard() {
        double[] shares = occupancy(LONG_RUN);
        double wrong = 0;
        for (int state = 0; state < states(); state++) {
            for (int move = 0; move < moves(); move++) {
                wrong += shares[state] * missed(state, move);
            }
        }
        return wrong / moves();
    }

    /** Tells whether the first so many rounds are typical of the long run: each state has about its share of them. */
    public boolean settlesWithin(long rounds) {
        double[] early = occupancy(rounds);
        double[] late = occupancy(LONG_RUN);
        // A few rounds in a state that is then left for good do not count.
        return IntStream.range(0, states())
                .allMatch(state -> late[state] <= 2 * early[state]
                        && early[state] <= 2 * late[state] + FEW_ROUNDS / (double) rounds);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NoisyLink link
                && Arrays.deepEquals(tables, link.tables)
                && Arrays.deepEquals(transitions, link.transitions);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.deepHashCode(tables) + Arrays.deepHashCode(transitions);
    }

    /** A round takes the same number of words whatever is played, so every coding meets the same bursts. */
    IntUnaryOperator hearing(LongSupplier random) {
        int[] state = {0};
        return move -> {
            double hit = uniform(random);
            double choice = uniform(random);
            double missed = missed(state[0], move);
            int heard = hit < missed ? drawn(tables[state[0]][move], move, choice * missed) : move;
            if (states() > 1) {
                state[0] = drawn(transitions[state[0]], -1, uniform(random));
            }
            return heard;
        };
    }

    private double missed(int state, int move) {
        return 1 - tables[state][move][move];
    }

    /** Returns the entry in which a point lies, when all but one lie end to end. */
    private static int drawn(double[] chances, int leftOut, double point) {
        int found = leftOut;
        double rest = point;
        for (int entry = 0; entry < chances.length && rest >= 0; entry++) {
            if (entry != leftOut && chances[entry] > 0) {
                found = entry;
                rest -= chances[entry];
            }
        }
        return found;
    }

    private static double uniform(LongSupplier random) {
        return (random.getAsLong() >>> 11) * 0x1p-53;
    }

    /** The result is scaled to sum to 1, since each squaring would double the rounding error. */
    private static double[] after(double[] shares, double[][] leap) {
        double[] later = new double[shares.length];
        double total = 0;
        for (int from = 0; from < shares.length; from++) {
            for (int to = 0; to < shares.length; to++) {
                later[to] += shares[from] * leap[from][to];
                total += shares[from] * leap[from][to];
            }
        }
        for (int to = 0; to < later.length; to++) {
            later[to] /= total;
        }
        return later;
    }
}
