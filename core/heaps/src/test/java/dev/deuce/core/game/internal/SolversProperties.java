package dev.deuce.core.game.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SolversProperties {
    /** Odd positions without moves are won. */
    private record Lists(List<int[]> moves) implements Graph {
        @Override
        public void expand(int node, Ints out) {
            Arrays.stream(moves.get(node)).forEach(out::add);
        }

        @Override
        public boolean hasMove(int node) {
            return moves.get(node).length > 0;
        }

        @Override
        public int ending(int node) {
            return node % 2 == 0 ? Scores.LOST : Scores.WON;
        }
    }

    @Property(tries = 200)
    void depthFirstSolvesEveryAcyclicGameAsRetrogradeDoesAndNoOther(@ForAll long seed) {
        Random random = new Random(seed);
        int size = 2 + random.nextInt(30);
        List<int[]> moves = new ArrayList<>(List.of(new int[0]));
        Ints starts = new Ints();
        for (int node = 1; node < size; node++) {
            moves.add(random.ints(random.nextInt(4), 0, node).toArray());
            starts.add(size - node);
        }
        Scores expected = RetrogradeSolver.solve(new Lists(moves), starts, Scores.NO_HORIZON);
        Scores found = DepthFirstSolver.solve(new Lists(moves), starts).orElseThrow();
        assertThat(IntStream.range(1, size))
                .allMatch(node -> found.of(node) == expected.of(node) && found.of(node) != 0);

        moves.set(0, new int[] {1});
        moves.set(1, new int[] {0});
        assertThat(DepthFirstSolver.solve(new Lists(moves), starts)).isEmpty();
    }
}
