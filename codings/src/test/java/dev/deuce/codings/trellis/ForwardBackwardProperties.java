package dev.deuce.codings.trellis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deuce.core.automaton.Transitions;
import dev.deuce.core.channel.NoisyLink;
import dev.deuce.core.channel.Side;
import dev.deuce.testkit.RandomNoises;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ForwardBackwardProperties {
    private static final int ROUNDS = 5;
    private static final int MOVES = 3;

    /** No move may follow itself, except that 2 may. The state is the last move. */
    private static final Transitions RULE = new Transitions(MOVES, new int[] {-1, 1, 2, 0, -1, 2, 0, 1, 2});

    private static double chance(int state, int move) {
        return RULE.next(state, move) < 0 ? 0 : state == 2 ? (move + 1) / 6.0 : 0.5;
    }

    @Property(tries = 30)
    void theChancesAreThoseOfSummingOverAllMovesAndHiddenStates(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        NoisyLink link = RandomNoises.table(random, MOVES, 0.6).link(Side.A, MOVES);
        byte[] heard = new byte[ROUNDS];
        IntStream.range(0, ROUNDS).forEach(round -> heard[round] = (byte) random.nextInt(link.outputs()));
        float[] told = new float[ROUNDS * MOVES];
        IntStream.range(0, told.length).forEach(i -> told[i] = (float) random.nextDouble(0.2, 1));
        double[] start = new double[link.states()];
        start[0] = 1;
        float[] chances = new float[told.length];

        double likelihood = new ForwardBackward(
                        Trellis.ofAutomaton(MOVES, 1, RULE, ForwardBackwardProperties::chance, new int[] {0, 1, 2}),
                        link,
                        start)
                .detect(heard, 0, told, chances, 0);

        double[] exact = new double[told.length];
        assertThat(likelihood)
                .isCloseTo(Math.log(sum(link, heard, told, 0, 0, 0, 1, exact)) / Math.log(2), within(1e-4));
        for (int i = 0; i < exact.length; i++) {
            int from = i - i % MOVES;
            double total = IntStream.range(from, from + MOVES)
                    .mapToDouble(at -> exact[at] / told[at])
                    .sum();
            assertThat((double) chances[i]).isCloseTo(exact[i] / told[i] / total, within(1e-4));
        }
    }

    /** Returns the weight of all ways to go on, and adds it to each move on them. */
    private static double sum(
            NoisyLink link,
            byte[] heard,
            float[] told,
            int round,
            int state,
            int hidden,
            double weight,
            double[] exact) {
        if (round == ROUNDS) {
            return weight;
        }
        double total = 0;
        for (int move = 0; move < MOVES; move++) {
            for (int next = 0; next < link.states() && chance(state, move) > 0; next++) {
                double step = chance(state, move)
                        * told[round * MOVES + move]
                        * link.chance(hidden, move, heard[round])
                        * link.transition(hidden, next);
                double rest = sum(link, heard, told, round + 1, move, next, weight * step, exact);
                exact[round * MOVES + move] += rest;
                total += rest;
            }
        }
        return total;
    }
}
