package dev.deuce.simulator.match;

import dev.deuce.core.coding.Bits;

/** How an exchange ended. */
public sealed interface Outcome {
    /** Returns the number of rounds played, a forbidden one included. */
    long rounds();

    /**
     * No round was forbidden, both sides stopped together, and each holds what the other sent.
     *
     * @param rounds the rounds that it took
     * @param receivedByA what A's player handed over
     * @param receivedByB what B's player handed over
     */
    record Delivered(long rounds, Bits receivedByA, Bits receivedByB) implements Outcome {}

    /**
     * The exchange broke a rule.
     *
     * @param rounds the rounds played until then
     * @param failure the first rule that it broke
     * @param finished whether both sides stopped together, so that only a message is wrong or undecoded
     */
    record Failed(long rounds, Failure failure, boolean finished) implements Outcome {}
}
