package dev.deuce.simulator.results.summary;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.simulator.experiment.Tally;
import dev.deuce.simulator.match.Failure;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.commons.math3.distribution.HypergeometricDistribution;

class RankingProperties {
    private static final int TRIALS = 60;

    private static Tally tally(long rounds, long failures) {
        return Tally.of(
                failures == TRIALS ? Map.of() : Map.of(rounds, TRIALS - failures),
                failures == 0 ? Map.of() : Map.of(Failure.Kind.WRONG_MESSAGE, failures),
                Map.of(),
                OptionalLong.empty());
    }

    @Provide
    Arbitrary<List<Tally>> tallies() {
        return Combinators.combine(
                        Arbitraries.longs().between(100, 200),
                        Arbitraries.longs().between(0, TRIALS))
                .as(RankingProperties::tally)
                .list()
                .ofMaxSize(8);
    }

    @Property(seed = "1", tries = 300)
    void noCodingStandsAboveOneThatFailsLessByFishersExactTest(@ForAll("tallies") List<Tally> tallies) {
        List<Integer> order = new Ranking(tallies, true).order();

        assertThat(order)
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.range(0, tallies.size()).boxed().toList());
        for (int above = 0; above < order.size(); above++) {
            for (int below = above + 1; below < order.size(); below++) {
                int upper = (int) tallies.get(order.get(above)).failures();
                int lower = (int) tallies.get(order.get(below)).failures();
                assertThat(new HypergeometricDistribution(2 * TRIALS, upper + lower, TRIALS)
                                .upperCumulativeProbability(upper))
                        .isGreaterThan(0.025);
            }
        }
    }

    @Example
    void chanceExplainsOneFailureOnlyUnderNoise() {
        List<Tally> tallies = List.of(tally(200, 0), tally(100, 1));

        assertThat(new Ranking(tallies, true).order()).containsExactly(1, 0);
        assertThat(new Ranking(tallies, false).order()).containsExactly(0, 1);
    }
}
