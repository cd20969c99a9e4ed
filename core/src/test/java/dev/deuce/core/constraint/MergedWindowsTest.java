package dev.deuce.core.constraint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.deuce.core.constraint.Rule.Window;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The fingerprints are those of release cb088b2. */
class MergedWindowsTest {
    @Test
    void everySpellingGivesTheAutomatonOfTheShortForm() {
        assertThat(List.of(
                        Automaton.of(Constraint.named("dna:run=3,window=50,gc=40-60")),
                        dna(new Window(50, "AT", 20, 30)),
                        dna(new Window(50, "GC", 20, 50), new Window(50, "GC", 0, 30)),
                        dna(new Window(50, "TA", 20, 45), new Window(50, "CGC", 20, 40))))
                .extracting(MergedWindowsTest::fingerprint)
                .containsOnly("103 -1388827765");
    }

    @Test
    void theUnmergedAutomatonIsThatOfTheRelease() {
        assertThat(dna(new Window(50, "AT", 20, 30)).unmerged().map(MergedWindowsTest::fingerprint))
                .contains("103 -1624890354");
        assertThat(dna(new Window(50, "GC", 10, 50), new Window(50, "GC", 0, 40))
                        .unmerged()
                        .map(MergedWindowsTest::fingerprint))
                .contains("5557 798099209");
    }

    @Test
    void thereIsNoUnmergedAutomatonIfItIsTheSameOrHasNoStates() {
        assertThat(dna(new Window(50, "GC", 20, 30)).unmerged()).isEmpty();
        assertThat(dna(new Window(6, "AT", 2, 3)).unmerged()).isEmpty();
        assertThat(dna(new Window(50, "GC", 20, 50), new Window(50, "GC", 0, 30))
                        .unmerged())
                .isEmpty();
    }

    @Test
    void aClashOfStricterSumsIsNoContradiction() {
        Automaton automaton = dna(new Window(50, "GC", 15, 35), new Window(200, "GC", 60, 90));

        assertThatIllegalArgumentException()
                .isThrownBy(automaton::toChannel)
                .withMessageContaining("stricter sums")
                .withMessageNotContaining("contradict");
    }

    @Test
    void aContradictionIsOneBesideLongWindowsToo() {
        assertThat(dna(new Window(50, "GC", 30, 50), new Window(50, "AT", 30, 50))
                        .whyNoStates())
                .contains("contradict");
        assertThat(dna(new Window(50, "GC", 20, 30), new Rule.ShortestRun(4)).whyNoStates())
                .contains("contradict");
    }

    private static Automaton dna(Rule... rules) {
        return Automaton.of(new Constraint(
                "dna",
                "ACGT",
                Stream.concat(Stream.of(rules), Stream.of(new Rule.LongestRun(3)))
                        .toList()));
    }

    private static String fingerprint(Automaton automaton) {
        int[] table = new int[automaton.states() * 4];
        Arrays.setAll(table, entry -> automaton.next(entry / 4, entry % 4));
        return automaton.states() + " " + Arrays.hashCode(table);
    }
}
