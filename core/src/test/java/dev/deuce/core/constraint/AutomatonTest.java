package dev.deuce.core.constraint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.deuce.core.channel.Capacity;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.constraint.Rule.Forbid;
import dev.deuce.core.constraint.Rule.LongestRun;
import dev.deuce.core.constraint.Rule.RunningSum;
import dev.deuce.core.constraint.Rule.ShortestRun;
import dev.deuce.core.constraint.Rule.Window;
import dev.deuce.core.limits.solver.PublicLimits;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class AutomatonTest {
    static Stream<Arguments> capacities() {
        Rule gcSum = new RunningSum(Map.of('G', 1, 'C', 1, 'A', -1, 'T', -1), -5, 5);
        return Stream.of(
                arguments(Constraint.named("dna:run=3"), 1.9823541),
                arguments(Constraint.named("dna:run=3,window=10,gc=40-60"), 1.8113857),
                arguments(new Constraint("sum", "ACGT", List.of(new LongestRun(3), gcSum)), 1.9370572),
                arguments(binary(new Forbid(List.of("101"))), 0.8113705),
                arguments(binary(new Forbid(List.of("111"))), 0.8791464),
                arguments(binary(charge(3)), 0.8857767),
                arguments(binary(charge(3), new ShortestRun(2), new LongestRun(4)), 0.5),
                arguments(binary(charge(10), new ShortestRun(3), new LongestRun(11)), 0.5263874),
                // Periodic, and slow to mix. The closed form is that of Chien (1970).
                arguments(binary(charge(100)), log2(2 * Math.cos(Math.PI / 202))),
                // Reducible: the count in a window never changes, so every symbol repeats the class of an earlier one.
                arguments(Constraint.named("dna:window=6,gc=50"), 1),
                // Reducible, with the better component first, and then with it last.
                arguments(new Constraint("ab", "abc", List.of(new Forbid(List.of("ca", "cb")))), 1),
                arguments(new Constraint("bc", "abc", List.of(new Forbid(List.of("ba", "ca")))), 1));
    }

    @ParameterizedTest
    @MethodSource
    void capacities(Constraint constraint, double expected) {
        Automaton automaton = Automaton.of(constraint);
        Capacity capacity = automaton.capacity();

        assertThat(capacity.achieved()).isCloseTo(expected, within(1e-7));
        assertThat(capacity.certified()).isTrue();
        assertThat(PublicLimits.of(automaton.toChannel()).capacity().achieved())
                .isBetween(capacity.achieved() - 1e-9, capacity.upperBound());
    }

    @Test
    @Tag("slow")
    void aMillionStatesAreSolved() {
        Rule sites = new Forbid(List.of("GAATTC", "GGATCC", "AAGCTT", "CTGCAG", "GTCGAC", "GCGGCCGC", "CTCGAG"));
        Automaton automaton = Automaton.of(
                new Constraint("sites", "ACGT", List.of(new LongestRun(3), new Window(20, "GC", 8, 12), sites)));
        Capacity capacity = automaton.capacity();

        assertThat(automaton.states()).isEqualTo(1_037_095);
        assertThat(capacity.achieved()).isCloseTo(1.9121251, within(1e-7));
        assertThat(capacity.certified()).isTrue();
        assertThatIllegalArgumentException().isThrownBy(automaton::toChannel).withMessageContaining("1,037,095 states");
    }

    @Test
    void fewWordsGiveExactlyZero() {
        for (Rule rule : List.of(new LongestRun(1), new Forbid(List.of("10")))) {
            assertThat(Automaton.of(binary(rule)).capacity()).isEqualTo(new Capacity(0, 0));
        }
    }

    @Test
    void contradictoryRulesLeaveNoState() {
        Automaton automaton = Automaton.of(binary(new LongestRun(2), new ShortestRun(3)));

        assertThat(automaton.states()).isZero();
        assertThat(automaton.capacity()).isEqualTo(new Capacity(0, 0));
        assertThatIllegalArgumentException().isThrownBy(automaton::toChannel).withMessageContaining("contradict");
    }

    @Test
    void aLongWindowWithFewStatesIsExact() {
        Automaton automaton = Automaton.of(binary(new Window(500, "1", 0, 1)));

        assertThat(automaton.stricterRules()).isEmpty();
        assertThat(automaton.states()).isEqualTo(500);
    }

    @Test
    void tooManyStatesNameTheRule() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Automaton.of(binary(new LongestRun(3), charge(50_000_000))))
                .withMessageContaining("2,000,000 states; relax or drop {runningSum: {0: -1, 1: 1}, between: [-5");
    }

    @Test
    void movesThatAreNoSymbolsBecomeDigits() {
        Channel levels = Channel.builder("levels", List.of("low", "high"), List.of("-"), List.of("s"))
                .allow("s", "high", "-", "s")
                .build();
        Automaton automaton = Automaton.of(levels);

        assertThat(AutomatonProperties.allows(automaton, "11")).isTrue();
        assertThat(AutomatonProperties.allows(automaton, "0")).isFalse();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Automaton.of(Channels.rps()))
                .withMessageContaining("both sides move");
    }

    @Test
    void percentagesAreRoundedInwards() {
        Constraint constraint = Constraint.named("dna: gc = 42.5%-61% , window=20");

        assertThat(constraint.rules()).containsExactly(new Window(20, "GC", 9, 12));
        assertThat(Constraint.named(constraint.name())).isEqualTo(constraint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dna:window=10            | window and gc go together
            dna:window=10,gc=41-49   | no number of G and C among 10 bases
            dna:window=10,gc=0.4:0.6 | a range of percentages
            dna:window=0,gc=40-60    | from 1 to 10000
            dna:run=0                | at least 1
            dna:runs=3               | no parameter 'runs'
            rna:run=3                | unknown constraint
            """)
    void aBadSpecNamesTheCause(String spec, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Constraint.named(spec))
                .withMessageContaining(cause);
    }

    private static Constraint binary(Rule... rules) {
        return new Constraint("binary", "01", List.of(rules));
    }

    private static Rule charge(int most) {
        return new RunningSum(Map.of('0', -1, '1', 1), -most, most);
    }

    private static double log2(double value) {
        return Math.log(value) / Math.log(2);
    }
}
