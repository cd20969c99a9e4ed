package dev.deuce.simulator.audit.conformance;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/**
 * The verdicts of the suite on one coding.
 *
 * @param coding the coding's name, or that of its class if it could not be made
 * @param checks one result for each {@link Check}, in their order
 */
public record ConformanceReport(String coding, List<CheckResult> checks) {
    /** Copies the results. */
    public ConformanceReport {
        checks = List.copyOf(checks);
    }

    /** Tells whether no check failed. */
    public boolean passed() {
        return checks.stream().noneMatch(result -> result.status() == CheckResult.Status.FAILED);
    }

    /** Returns the result of one check. */
    public CheckResult result(Check check) {
        return checks.stream()
                .filter(result -> result.check() == check)
                .findFirst()
                .orElseThrow();
    }

    /** Returns the smallest inputs found for each rule that was broken. */
    public List<Counterexample> counterexamples() {
        return checks.stream()
                .flatMap(result -> result.counterexample().stream())
                .distinct()
                .toList();
    }

    /**
     * Fails a test in any framework, unless the coding passed.
     *
     * @throws AssertionError with the failed checks and their counterexamples
     */
    public void assertPassed() {
        if (!passed()) {
            throw new AssertionError(toString());
        }
    }

    /** Returns the verdict, and the counterexamples if there are any. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner("\n").add(verdict());
        for (CheckResult result : checks) {
            if (result.status() == CheckResult.Status.FAILED
                    && result.counterexample().isEmpty()) {
                text.add(result.check().label() + ": " + result.detail());
            }
        }
        counterexamples().forEach(found -> text.add(found.toString()));
        return text.toString();
    }

    /** Returns one line that names the failed checks, or else the skipped ones. */
    public String verdict() {
        if (!passed()) {
            return coding + " failed " + labels(CheckResult.Status.FAILED);
        }
        String skipped = labels(CheckResult.Status.SKIPPED);
        return coding + " passed" + (skipped.isEmpty() ? "" : "; skipped " + skipped);
    }

    private String labels(CheckResult.Status status) {
        return checks.stream()
                .filter(result -> result.status() == status)
                .map(result -> result.check().label())
                .collect(Collectors.joining(", "));
    }
}
