package dev.deuce.simulator.judge;

import java.util.List;

/**
 * How two programs did on several tests.
 *
 * @param tests a result for each test, in the order of the tests
 */
public record Judgement(List<TestResult> tests) {
    /** Copies the results. */
    public Judgement {
        tests = List.copyOf(tests);
    }

    /** Returns the first verdict that is not {@link Verdict#ACCEPTED}, if there is one. */
    public Verdict verdict() {
        return tests.stream()
                .map(TestResult::verdict)
                .filter(verdict -> verdict != Verdict.ACCEPTED)
                .findFirst()
                .orElse(Verdict.ACCEPTED);
    }

    /** Returns the lowest score of any test. */
    public int points() {
        return tests.stream().mapToInt(TestResult::points).min().orElse(0);
    }

    /** Returns the rounds of each case that was solved, test after test. */
    public List<Integer> rounds() {
        return tests.stream().flatMap(test -> test.rounds().stream()).toList();
    }
}
