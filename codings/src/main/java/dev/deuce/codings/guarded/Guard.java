package dev.deuce.codings.guarded;

import dev.deuce.codings.split.Plan;
import dev.deuce.codings.split.Situation;
import dev.deuce.codings.split.SplitRule;
import java.util.OptionalLong;

/**
 * Plays a rule that is good on average for as long as the safe rule could still take over and meet the deadline. Counts
 * never grow, so that much slack stays good whatever is played in it.
 */
record Guard(SplitRule eager, SafeRule safe, long deadline) implements SplitRule {
    @Override
    public Plan plan(Situation now) {
        return slack(now) > 0 ? eager.plan(now) : safe.plan(now);
    }

    @Override
    public long holdFor(Situation now) {
        return Math.min(slack(now), eager.holdFor(now));
    }

    @Override
    public long remember(Situation after, int moveA, int moveB) {
        return eager.remember(after, moveA, moveB);
    }

    @Override
    public OptionalLong guarantee() {
        return OptionalLong.of(deadline);
    }

    private long slack(Situation now) {
        return deadline
                - now.rounds()
                - SafeRule.roundsFromAnywhere(now.left(now.fuller()).log2());
    }
}
