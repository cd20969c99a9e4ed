package dev.deuce.core.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SolutionTest {
    private static final Game<List<Integer>> NIM = heaps -> {
        List<List<Integer>> moves = new ArrayList<>();
        for (int heap = 0; heap < heaps.size(); heap++) {
            for (int left = 0; left < heaps.get(heap); left++) {
                List<Integer> after = new ArrayList<>(heaps);
                after.set(heap, left);
                moves.add(after);
            }
        }
        return moves;
    };

    @Test
    void nimIsLostExactlyWhereTheHeapsCancel() {
        Solution<List<Integer>> solution = Solution.of(NIM, List.of(5, 6, 7));
        assertThat(IntStream.range(0, 6 * 7 * 8).mapToObj(i -> List.of(i / 56, i / 8 % 7, i % 8)))
                .allSatisfy(heaps -> assertThat(solution.value(heaps).result())
                        .isEqualTo((heaps.get(0) ^ heaps.get(1) ^ heaps.get(2)) == 0 ? Result.LOSS : Result.WIN));
    }

    @Test
    void aLongGameNeedsNoStackAndOneLookAtEachPosition() {
        int[] looks = new int[300_001];
        Game<Integer> takeOneOrTwo = stones -> {
            looks[stones]++;
            return Stream.of(stones - 1, stones - 2).filter(left -> left >= 0).toList();
        };
        Solution<Integer> solution = Solution.of(takeOneOrTwo, 300_000);
        assertThat(solution.value(300_000)).isEqualTo(new Value(Result.LOSS, 200_000));
        assertThat(solution.bestMoves(299_999)).containsExactly(299_997);
        assertThat(Arrays.stream(looks).distinct()).containsExactly(1);
    }

    @Test
    void refusesAnEndlessGameAndAPositionOutsideTheGame() {
        assertThatThrownBy(() -> Solution.of(n -> List.of(n + 1), List.of(0), 100))
                .isInstanceOf(GameTooLargeException.class)
                .hasMessageContaining("100 positions");
        Solution<Integer> full = Solution.of(n -> n < 99 ? List.of(n + 1) : List.of(), List.of(0), 100);
        assertThatIllegalArgumentException().isThrownBy(() -> full.value(100)).withMessageContaining("100");
    }

    @Property(tries = 300)
    void agreesWithTheDefinitionOnGraphsWithCyclesAndAllEndings(@ForAll long seed) {
        Random random = new Random(seed);
        int size = 1 + random.nextInt(9);
        List<List<Integer>> moves = Stream.generate(
                        () -> random.ints(random.nextInt(4), 0, size).boxed().toList())
                .limit(size)
                .toList();
        List<Result> endings = random.ints(size, 0, 3)
                .mapToObj(i -> List.of(Result.values()).get(i))
                .toList();
        Game<Integer> game = new Game<>() {
            @Override
            public List<Integer> moves(Integer position) {
                return moves.get(position);
            }

            @Override
            public Result ending(Integer position) {
                return endings.get(position);
            }
        };
        Solution<Integer> solution =
                Solution.of(game, IntStream.range(0, size).boxed().toList(), size);
        for (int position = 0; position < size; position++) {
            Value value = byDefinition(game, position, size);
            assertThat(solution.value(position)).isEqualTo(value);
            assertThat(solution.bestMoves(position))
                    .hasSameElementsAs(moves.get(position).stream()
                            .filter(next -> byDefinition(game, next, size)
                                    .onePlyEarlier()
                                    .equals(value))
                            .toList());
        }
    }

    private static Value byDefinition(Game<Integer> game, int position, int longest) {
        for (int plies = 0; plies <= longest; plies++) {
            for (Result result : List.of(Result.WIN, Result.LOSS)) {
                if (forced(game, position, result, plies)) {
                    return new Value(result, plies);
                }
            }
        }
        return Value.DRAW;
    }

    private static boolean forced(Game<Integer> game, int position, Result result, int plies) {
        List<Integer> moves = game.moves(position);
        if (moves.isEmpty() || plies == 0) {
            return moves.isEmpty() && game.ending(position) == result;
        }
        return result == Result.WIN
                ? moves.stream().anyMatch(next -> forced(game, next, Result.LOSS, plies - 1))
                : moves.stream().allMatch(next -> forced(game, next, Result.WIN, plies - 1));
    }
}
