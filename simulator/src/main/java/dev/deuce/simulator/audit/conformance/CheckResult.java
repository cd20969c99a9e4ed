package dev.deuce.simulator.audit.conformance;

import java.util.Locale;
import java.util.Optional;

/**
 * What one check found.
 *
 * @param check the check
 * @param status its verdict
 * @param cases the inputs that it judged; for {@link Check#ACCEPTANCE}, the pairs of lengths accepted
 * @param detail why it failed or was skipped, or what a pass leaves out; it may be empty
 * @param counterexample the smallest inputs found that break the rule; a family of inputs has those of the rule that it
 *     broke. A failure has none if the coding declined everything or could not be made.
 */
public record CheckResult(
        Check check, Status status, long cases, String detail, Optional<Counterexample> counterexample) {
    /** The verdicts. */
    public enum Status {
        /** The check judged at least one case and found nothing wrong. */
        PASSED,
        /** The check found a defect. */
        FAILED,
        /** The check had nothing to judge. */
        SKIPPED;

        /** Returns the name used in output. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
