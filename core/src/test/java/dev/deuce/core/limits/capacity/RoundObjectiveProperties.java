package dev.deuce.core.limits.capacity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.limits.graph.Rectangle;
import dev.deuce.core.limits.graph.WorkBudget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** One round's maximum, its upper bounds and the rectangles, each against brute force. */
class RoundObjectiveProperties {
    private static final int GRID = 24;

    @Property(tries = 120)
    void noPointOfAGridBeatsTheSearchOrTheBound(@ForAll long seed, @ForAll @IntRange(max = 10) int tenths) {
        SplittableRandom random = new SplittableRandom(seed);
        double weight = tenths / 10.0;
        // Small potentials give a concave objective, large ones several summits.
        double[] potential =
                random.doubles(9, 0, Math.pow(2, random.nextInt(-1, 4))).toArray();
        int[][] table = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}};
        RoundObjective round = new RoundObjective(
                Rectangle.maximal(table, "any").get(0),
                weight,
                potential,
                new WorkBudget(Channels.rps(), Double.POSITIVE_INFINITY));

        double onGrid = Double.NEGATIVE_INFINITY;
        List<double[]> grid = grid();
        double[] entropy =
                grid.stream().mapToDouble(RoundObjectiveProperties::entropy).toArray();
        for (int i = 0; i < grid.size(); i++) {
            for (int j = 0; j < grid.size(); j++) {
                double value = weight * entropy[i] + (1 - weight) * entropy[j];
                for (int pair = 0; pair < 9; pair++) {
                    value += grid.get(i)[pair / 3] * grid.get(j)[pair % 3] * potential[pair];
                }
                onGrid = Math.max(onGrid, value);
            }
        }

        double found = round.search(true).value;
        assertThat(found).isBetween(onGrid - 1e-9, onGrid + 0.05);
        for (double enough : new double[] {found - 1, found + 1e-8}) {
            assertThat(new Certifier().upperBound(round, enough)).isBetween(found - 1e-12, found + 1e-7);
        }
    }

    @Property
    void theMaximalRectanglesAreThoseThatCannotGrow(@ForAll @IntRange(max = 65_535) int allowed) {
        int[][] table = new int[4][4];
        for (int pair = 0; pair < 16; pair++) {
            table[pair / 4][pair % 4] = (allowed >> pair & 1) == 1 ? 0 : Channel.FORBIDDEN;
        }
        List<Integer> all = new ArrayList<>();
        for (int rows = 1; rows < 16; rows++) {
            for (int columns = 1; columns < 16; columns++) {
                int cells = 0;
                for (int row = 0; row < 4; row++) {
                    cells |= ((rows >> row & 1) * columns) << (4 * row);
                }
                if ((cells & ~allowed) == 0) {
                    all.add(cells);
                }
            }
        }
        assertThat(Rectangle.maximal(table, "any").stream().map(RoundObjectiveProperties::cells))
                .containsExactlyInAnyOrderElementsOf(all.stream()
                        .filter(cells -> all.stream()
                                        .filter(other -> (cells & ~other) == 0)
                                        .count()
                                == 1)
                        .toList());
    }

    /** With a reward for agreeing, the even point stops being the summit exactly where concavity ends. */
    @Test
    void concavityEndsWhereTheEvenPointStopsBeingBest() {
        for (double weight : new double[] {0.5, 0.2}) {
            double critical = 2 * Math.sqrt(weight * (1 - weight)) / Math.log(2);
            for (double factor : new double[] {0.97, 1.03}) {
                double reward = factor * critical;
                int[][] table = {{0, 1}, {1, 0}};
                RoundObjective round = new RoundObjective(
                        Rectangle.maximal(table, "any").get(0),
                        weight,
                        new double[] {5 + reward, 5},
                        new WorkBudget(Channels.rps(), Double.POSITIVE_INFINITY));
                assertThat(round.concave()).isEqualTo(factor < 1);
                assertThat(round.search(true).value > 6 + reward / 2 + 1e-6).isEqualTo(factor > 1);
                assertThat(round.ceiling()).isCloseTo(6 + reward, within(1e-12));
            }
        }
    }

    /** Branching is hopeless in so many dimensions, so the tangent has to do it. */
    @Test
    void aWideConcaveRoundIsCertified() {
        int[][] table = new int[12][12];
        IntStream.range(0, 144).forEach(pair -> table[pair / 12][pair % 12] = pair);
        RoundObjective round = new RoundObjective(
                Rectangle.maximal(table, "any").get(0),
                0.4,
                new SplittableRandom(1).doubles(144).toArray(),
                new WorkBudget(Channels.rps(), Double.POSITIVE_INFINITY));
        double found = round.search(true).value;
        assertThat(new Certifier().upperBound(round, found + 1e-8)).isBetween(found - 1e-12, found + 1e-8);
    }

    @Test
    void aStateWithTooManyRectanglesIsRefused() {
        int[][] table = new int[40][40];
        IntStream.range(0, 40).forEach(move -> table[move][move] = Channel.FORBIDDEN);
        assertThatThrownBy(() -> Rectangle.maximal(table, "wide")).hasMessageContaining("'wide' has more than 4096");
    }

    private static int cells(Rectangle rectangle) {
        return Arrays.stream(rectangle.moves(Side.A))
                .flatMap(row -> Arrays.stream(rectangle.moves(Side.B)).map(column -> 1 << (4 * row + column)))
                .sum();
    }

    private static List<double[]> grid() {
        List<double[]> grid = new ArrayList<>();
        for (int i = 0; i <= GRID; i++) {
            for (int j = 0; i + j <= GRID; j++) {
                grid.add(new double[] {(double) i / GRID, (double) j / GRID, (double) (GRID - i - j) / GRID});
            }
        }
        return grid;
    }

    private static double entropy(double[] p) {
        return Arrays.stream(p)
                .filter(x -> x > 0)
                .map(x -> -x * Math.log(x) / Math.log(2))
                .sum();
    }
}
