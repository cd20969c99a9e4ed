package dev.deuce.codings.split;

import java.util.OptionalLong;

/**
 * Decides, from what both sides know, how each side's candidates are divided among its moves.
 *
 * <p>Both sides run the rule and must get the same answer, so it is a pure function of the {@link Situation} and uses
 * integers only. Floating point that derives its weights beforehand goes through {@link StrictMath}.
 */
@FunctionalInterface
public interface SplitRule {
    /** Returns the plan whose split the coming round uses. It is not asked once both sides are finished. */
    Plan plan(Situation now);

    /**
     * Returns for how many rounds the plan just chosen is played before the rule is asked again; by default 1, and at
     * least that. A hold ends early when a side finishes. Longer holds make a match faster.
     */
    default long holdFor(Situation now) {
        return 1;
    }

    /**
     * Returns the rule's new memory when a hold has ended, so by default after every round. By default it stays as it
     * is.
     *
     * @param after the situation after the round, still with the old memory
     * @param moveA A's move in that round
     * @param moveB B's move in that round
     */
    default long remember(Situation after, int moveA, int moveB) {
        return after.memory();
    }

    /** Returns a number of rounds that no pair of messages exceeds, if the rule promises one. */
    default OptionalLong guarantee() {
        return OptionalLong.empty();
    }
}
