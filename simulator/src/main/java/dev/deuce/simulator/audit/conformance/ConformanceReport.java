package dev.deuce.simulator.audit.conformance;

import dev.deuce.core.channel.Noise;
import dev.deuce.simulator.results.saved.NoiseDescription;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/**
 * The verdicts of the suite on one coding.
 *
 * @param coding the coding's name, or that of its class if it could not be made
 * @param checks one result for each {@link Check}, in their order
 * @param underNoise what became of the messages, if the suite was given noise
 */
public record ConformanceReport(String coding, List<CheckResult> checks, Optional<NoiseSummary> underNoise) {
    /**
     * What became of the messages under noise. None of it fails a coding. Most of the suite's inputs are short, so the counts
     * estimate no failure rate at any one length.
     *
     * @param noise the noise
     * @param exchanges the exchanges in which a move was misheard
     * @param wrongMessages those of them in which a side handed over a wrong message
     * @param undecoded those in which none did, but a side said at the end that it could not decode
     */
    public record NoiseSummary(Noise noise, long exchanges, long wrongMessages, long undecoded) {
        /** Returns one line for people to read. */
        @Override
        public String toString() {
            String heading = "under noise " + NoiseDescription.of(noise) + ", ";
            return exchanges == 0
                    ? heading + "no move was misheard, so nothing was tested"
                    : heading + "of " + exchanges + " exchanges with a misheard move " + wrongMessages
                            + " delivered a wrong message and " + undecoded
                            + " could not be decoded; neither is a failure";
        }
    }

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

    /** Returns the verdict, the counterexamples if there are any, and what noise did to the messages. */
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
        underNoise.ifPresent(summary -> text.add(summary.toString()));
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
