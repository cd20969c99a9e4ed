package dev.deuce.core.constraint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deuce.core.automaton.Transitions;
import dev.deuce.core.channel.Capacity;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StricterSumTest {
    @Test
    void everySumImpliesItsWindowAndCanGoOn() {
        for (int length = 2; length <= 24; length++) {
            for (int atLeast = 0; atLeast < length; atLeast++) {
                for (int atMost = Math.max(1, atLeast); atMost <= length - (atLeast == 0 ? 1 : 0); atMost++) {
                    Rule.Window window = new Rule.Window(length, "a", atLeast, atMost);
                    Transitions sum =
                            StricterSum.implying(window, "abc").automaton().minimal();

                    assertThat(sum.states()).as("%s", window).isPositive();
                    assertThat(most(sum, length, 1)).as("%s", window).isLessThanOrEqualTo(atMost);
                    assertThat(-most(sum, length, -1)).as("%s", window).isGreaterThanOrEqualTo(atLeast);
                }
            }
        }
    }

    @Test
    void theCapacityOfALongWindowIsOnlyAchievable() {
        Automaton automaton = Automaton.of(Constraint.named("dna:run=3,window=50,gc=40-60"));
        Capacity capacity = automaton.capacity();

        assertThat(automaton.stricterRules()).singleElement().asString().endsWith("between: [-5, 6]}");
        assertThat(capacity.achieved()).isGreaterThan(1.94);
        assertThat(capacity.upperBound()).isCloseTo(1.9823541, within(1e-7));
        assertThat(automaton.toChannel().name()).endsWith("(stricter rules)");
    }

    @Test
    void aWindowThatFitsOnlyAloneIsReplacedToo() {
        Rule window = new Rule.Window(16, "1", 6, 10);

        assertThat(Automaton.of(new Constraint("c", "012", List.of(window))).stricterRules())
                .isEmpty();
        Rule sum = new Rule.RunningSum(Map.of('0', 1, '2', -1), -2000, 2000);
        assertThat(Automaton.of(new Constraint("c", "012", List.of(window, sum)))
                        .stricterRules())
                .hasSize(1);
    }

    /** The most that symbol 0, times a sign, adds up to on a path of a length from any state. */
    private static int most(Transitions automaton, int length, int sign) {
        int[] best = new int[automaton.states()];
        for (int step = 0; step < length; step++) {
            int[] shorter = best.clone();
            Arrays.fill(best, Integer.MIN_VALUE);
            for (int state = 0; state < best.length; state++) {
                for (int symbol = 0; symbol < automaton.symbols(); symbol++) {
                    int next = automaton.next(state, symbol);
                    if (next >= 0) {
                        best[state] = Math.max(best[state], shorter[next] + (symbol == 0 ? sign : 0));
                    }
                }
            }
        }
        return Arrays.stream(best).max().orElseThrow();
    }
}
