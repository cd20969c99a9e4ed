package dev.deuce.codings.guarded;

import dev.deuce.codings.split.Plan;
import dev.deuce.codings.split.Situation;
import dev.deuce.codings.tables.PricedPlan;
import dev.deuce.codings.tables.TabulatedRule;
import dev.deuce.core.channel.Side;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * Plays a rule that is good on average for as long as the safe rule could still take over and meet the deadline. The
 * number of candidates never grows, so a slack of {@code k} rounds lets the eager rule play {@code k} rounds unchecked.
 */
record DeadlineRule(TabulatedRule eager, SafeRule safe, long deadline) implements TabulatedRule {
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

    @Override
    public List<Plan> plans() {
        return Stream.concat(eager.plans().stream(), Stream.of(safe.sending(Side.A), safe.sending(Side.B)))
                .toList();
    }

    @Override
    public List<PricedPlan> pricedPlans() {
        return eager.pricedPlans();
    }

    private long slack(Situation now) {
        return deadline
                - now.rounds()
                - SafeRule.roundsFromAnywhere(now.left(now.fuller()).log2());
    }
}
