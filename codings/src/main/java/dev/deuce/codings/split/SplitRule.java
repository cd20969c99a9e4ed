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
    /** Returns the split of the coming round, made for the current state. It is not asked once both sides are done. */
    Split split(Situation now);

    /** Returns the rule's memory before the first round; by default 0. */
    default long firstMemory(Situation start) {
        return 0;
    }

    /**
     * Returns the rule's memory after a round; by default it stays as it is.
     *
     * @param after the situation after the round, still with the memory from before it
     */
    default long remember(Situation after, int moveA, int moveB) {
        return after.memory();
    }

    /** Returns a number of rounds that no pair of messages exceeds, if the rule promises one. */
    default OptionalLong guarantee() {
        return OptionalLong.empty();
    }
}
