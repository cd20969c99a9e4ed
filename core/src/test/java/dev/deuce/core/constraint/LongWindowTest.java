package dev.deuce.core.constraint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What the stricter rule costs, for runs of at most 3 and 9 to 13 of G or C in every 22 bases. */
@Tag("slow")
class LongWindowTest {
    private static final int PATTERNS = 1 << 21;

    @Test
    void theStricterRuleGivesUpWhatTheManualSays() {
        Constraint rules =
                new Constraint("long", "ACGT", List.of(new Rule.LongestRun(3), new Rule.Window(22, "GC", 9, 13)));

        assertThat(Automaton.of(rules).capacity().achieved()).isCloseTo(1.843, within(5e-4));
        assertThat(trueCapacity()).isCloseTo(1.913, within(5e-4));
    }

    /** A state is the length of the run, and which of the last 21 bases are G or C. */
    private static double trueCapacity() {
        int[] windows = IntStream.range(0, 2 * PATTERNS)
                .filter(window -> Math.abs(Integer.bitCount(window) - 11) <= 2)
                .toArray();
        double[] ways = new double[3 * PATTERNS];
        double[] next = new double[3 * PATTERNS];
        Arrays.fill(ways, 1);
        double before = 0;
        for (int length = 1; length <= 154; length++) {
            Arrays.fill(next, 0);
            for (int window : windows) {
                int from = 3 * (window >> 1);
                int to = 3 * (window % PATTERNS);
                boolean sameKind = (window & 1) == (window >> 1 & 1);
                next[to] += (sameKind ? 1 : 2) * (ways[from] + ways[from + 1] + ways[from + 2]);
                if (sameKind) {
                    next[to + 1] += ways[from];
                    next[to + 2] += ways[from + 1];
                }
            }
            double[] swap = ways;
            ways = next;
            next = swap;
            before = length == 110 ? Arrays.stream(ways).sum() : before;
        }
        return Math.log(Arrays.stream(ways).sum() / before) / Math.log(2) / 44;
    }
}
