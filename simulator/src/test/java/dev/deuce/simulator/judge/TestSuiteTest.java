package dev.deuce.simulator.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.simulator.contest.TestFile;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TestSuiteTest {
    private final Map<String, TestFile> suite = Judge.makeSuite(1);

    @Test
    void holdsEveryPairOfOneBitAndStructuredPairsOfFullLength() {
        List<String> pairs = suite.values().stream()
                .flatMap(test -> test.cases().stream())
                .map(each -> each.a() + " " + each.b())
                .toList();
        String zeros = "0".repeat(5000);
        String ones = "1".repeat(5000);

        assertThat(pairs).contains("0 0", "0 1", "1 0", "1 1", zeros + " " + ones, ones + " " + ones);
        assertThat(pairs)
                .containsAnyOf(
                        "01".repeat(2500) + " " + "10".repeat(2500), "10".repeat(2500) + " " + "01".repeat(2500));
        assertThat(suite.get("equal").cases()).allMatch(each -> each.a().equals(each.b()));
    }

    @Test
    void theSeedDecidesTheRandomTestsWhichAllDiffer() {
        assertThat(suite.values()).doesNotHaveDuplicates();
        assertThat(Judge.makeSuite(1)).containsExactlyEntriesOf(suite);
        assertThat(Judge.makeSuite(100).get("random-1")).isNotIn(suite.values());
    }
}
