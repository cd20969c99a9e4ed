package dev.deuce.codings.guarded;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.codings.split.Amount;
import org.junit.jupiter.api.Test;

/** The fixed-point arithmetic against the formulas of docs/proofs.md, at sizes that no search reaches. */
class SafeRuleTest {
    private static final double PACE = 2 * Math.log(2) / Math.log((1 + Math.sqrt(37)) / 2);

    @Test
    void theGuaranteeAllowsForDriftOnlyPastAMillionBits() {
        assertThat(SafeRule.guarantee(1_000_000)).isEqualTo((long) (PACE * 1e6 + 1.01));
        assertThat(SafeRule.guarantee(1_000_000_000)).isEqualTo((long) (PACE * 1e9 + 1.01 + 6e-9 * 999e6));
    }

    @Test
    void theRoundsFromAnywhereCoverTheLargestCountWithThatLogarithm() {
        for (long log2 = 0; log2 < 40 * Amount.ONE_BIT; log2++) {
            double bits = (log2 + 2.0) / Amount.ONE_BIT;
            long needed = (long) ((PACE + 6e-9) * bits + 2);
            long granted = SafeRule.roundsFromAnywhere(log2);
            if (granted < needed || granted > needed + 1) {
                throw new AssertionError(granted + " rounds instead of " + needed + " at " + bits + " bits");
            }
        }
    }
}
