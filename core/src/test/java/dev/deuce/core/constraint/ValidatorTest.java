package dev.deuce.core.constraint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.core.channel.Channels;
import dev.deuce.testkit.NaiveRules;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ValidatorTest {
    @Property(tries = 500)
    void aRuleIsFirstReportedWhereAPrefixFirstBreaksIt(@ForAll long seed) throws IOException {
        Constraint constraint = NaiveRules.random(seed);
        String word = NaiveRules.randomWord(new Random(seed), constraint.alphabet(), 20);
        List<Validator.Violation> violations = check(Validator.of(constraint), word);

        for (Rule rule : constraint.rules()) {
            assertThat(violations.stream()
                            .filter(violation -> violation.rule().equals(rule.toString()))
                            .mapToInt(violation -> (int) violation.to())
                            .findFirst())
                    .isEqualTo(IntStream.rangeClosed(1, word.length())
                            .filter(end -> !NaiveRules.keeps(rule, word.substring(0, end)))
                            .findFirst());
        }
    }

    @Example
    void aViolationTellsItsStretchOnceAndAStrangeCharacterEndsTheCheck() throws IOException {
        Constraint constraint = new Constraint(
                "all",
                "01",
                List.of(
                        new Rule.LongestRun(3),
                        new Rule.ShortestRun(2),
                        new Rule.Forbid(List.of("1100")),
                        new Rule.Window(5, "1", 1, 5),
                        new Rule.RunningSum(Map.of('1', 1), 0, 2)));

        assertThat(check(Validator.of(constraint), "1100000010x0000"))
                .containsExactly(
                        new Validator.Violation(1, 4, "{forbid: [1100]}", "the word 1100"),
                        new Validator.Violation(3, 6, "{longestRun: 3}", "a run of 4 times 0"),
                        new Validator.Violation(3, 7, "{window: 5, count: [1], atLeast: 1}", "a count of 0"),
                        new Validator.Violation(9, 9, "{runningSum: {1: 1}, between: [0, 2]}", "a sum of 3"),
                        new Validator.Violation(9, 10, "{shortestRun: 2}", "a run of only 1 times 1"),
                        new Validator.Violation(11, 11, "{alphabet: [0, 1]}", "'x'"));
    }

    @Example
    void aShortSequenceIsValidIfSomeWindowThatBeginsSoHolds() throws IOException {
        List<String> windows = IntStream.range(64, 128)
                .mapToObj(bits -> Integer.toBinaryString(bits).substring(1))
                .toList();
        Constraint constraint = new Constraint("short", "01", List.of(new Rule.Window(6, "1", 3, 4)));
        for (String window : windows) {
            for (int length = 0; length <= 6; length++) {
                String word = window.substring(0, length);
                boolean canHold = windows.stream().anyMatch(w -> w.startsWith(word) && NaiveRules.keeps(constraint, w));

                assertThat(check(Validator.of(constraint), word).stream().map(found -> found.from() + "-" + found.to()))
                        .isEqualTo(canHold ? List.of() : List.of("1-" + length));
            }
        }
    }

    @Example
    void aChannelIsCheckedByItsTable() throws IOException {
        Validator validator = Validator.of(Channels.rll(2, 7));

        assertThat(check(validator, "0010001")).isEmpty();
        assertThat(check(validator, "001010011"))
                .containsExactly(new Validator.Violation(5, 5, "rll:d=2,k=7", "1 in state 1"));
    }

    private static List<Validator.Violation> check(Validator validator, String word) throws IOException {
        List<Validator.Violation> violations = new ArrayList<>();
        validator.check(new StringReader(word), violations::add);
        return violations;
    }
}
