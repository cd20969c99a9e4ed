package dev.deuce.simulator.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deuce.core.coding.Bits;
import dev.deuce.simulator.match.Failure;
import dev.deuce.simulator.match.Outcome;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class TallyTest {
    private static Outcome outcome(long rounds) {
        return rounds < 0
                ? new Outcome.Failed(7, new Failure(Failure.Kind.ROUND_CAP, "late"), false, OptionalLong.empty())
                : new Outcome.Delivered(rounds, Bits.zeros(0), Bits.zeros(0), OptionalLong.empty());
    }

    private static Tally tally(long... rounds) {
        Tally tally = new Tally();
        IntStream.range(0, rounds.length).forEach(i -> tally.add(i, outcome(rounds[i])));
        return tally;
    }

    @Test
    void statisticsMatchTheTextbookAndLeaveFailuresOut() {
        Tally tally = tally(2, 4, 4, -1, 4, 5, 5, 7, 9);
        Statistics statistics = tally.statistics().orElseThrow();
        assertThat(statistics.mean()).isEqualTo(5);
        assertThat(statistics.spread().orElseThrow().sd()).isCloseTo(Math.sqrt(32.0 / 7), within(1e-12));
        // Student's 97.5% point for 7 degrees of freedom is 2.3646.
        assertThat(statistics.spread().orElseThrow().margin()).isCloseTo(2.3646 * Math.sqrt(4.0 / 7), within(1e-4));
        assertThat(List.of(tally.trials(), tally.failures(), tally.over(5))).containsExactly(9L, 1L, 2L);
    }

    @Test
    void equalTrialsHaveNoSpread() {
        assertThat(tally(3, 3).statistics().orElseThrow().spread()).contains(new Statistics.Spread(0, 0));
    }

    @Property(tries = 100)
    void mergingEqualsCountingInOnePlace(@ForAll @Size(max = 40) List<@IntRange(min = -3, max = 5) Integer> rounds) {
        Tally whole = tally(rounds.stream().mapToLong(Integer::longValue).toArray());
        List<Tally> halves = List.of(new Tally(), new Tally());
        for (int i = rounds.size() - 1; i >= 0; i--) {
            halves.get(i % 2).add(i, outcome(rounds.get(i)));
        }
        Tally merged = halves.get(1);
        merged.addAll(halves.get(0));
        assertThat(merged.histogram()).isEqualTo(whole.histogram());
        assertThat(merged.failuresByKind()).isEqualTo(whole.failuresByKind());
        assertThat(merged.examples().keySet())
                .containsExactlyElementsOf(LongStream.range(0, rounds.size())
                        .filter(i -> rounds.get((int) i) < 0)
                        .limit(3)
                        .boxed()
                        .toList());
    }
}
