package dev.deuce.codings.arithmetic;

import dev.deuce.codings.split.Amount;
import dev.deuce.codings.split.Plan;
import dev.deuce.codings.split.Situation;
import dev.deuce.codings.split.SplitRule;
import dev.deuce.core.channel.Side;

/**
 * A rule for channels on which a change of plan is dear, as it changes at most twice. It plays one plan until the leading
 * side is down to some bits, then a second one until a side is finished, and then the other side's plan for sending alone.
 *
 * @param changeAt the {@link Amount#log2} of the leading side at which the second plan takes over
 */
record Schedule(Side leader, Plan first, long changeAt, Plan second, Plan aloneA, Plan aloneB) implements SplitRule {
    /** No round sends much more than 6 bits on average, so a hold this short seldom passes the change. */
    private static final long BITS_A_ROUND = 8 * Amount.ONE_BIT;

    @Override
    public Plan plan(Situation now) {
        if (now.left(Side.A).finished() || now.left(Side.B).finished()) {
            return now.left(Side.B).finished() ? aloneA : aloneB;
        }
        return untilChange(now) > 0 ? first : second;
    }

    @Override
    public long holdFor(Situation now) {
        return untilChange(now) > 0 ? untilChange(now) / BITS_A_ROUND : Long.MAX_VALUE;
    }

    private long untilChange(Situation now) {
        return now.left(leader).log2() - changeAt;
    }
}
