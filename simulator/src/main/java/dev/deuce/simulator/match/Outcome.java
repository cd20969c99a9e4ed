package dev.deuce.simulator.match;

import dev.deuce.core.coding.Bits;
import java.util.OptionalLong;

/** How an exchange ended. */
public sealed interface Outcome {
    /** Returns the number of rounds played, a forbidden one included. */
    long rounds();

    /** Returns the wrong bits in both players' {@linkplain dev.deuce.core.coding.Player#bestGuess best guesses}, if they finished and offered them. */
    OptionalLong wrongBits();

    /**
     * No round was forbidden, both sides stopped together, and each holds what the other sent.
     *
     * @param rounds the rounds that it took
     * @param receivedByA what A's player handed over
     * @param receivedByB what B's player handed over
     * @param wrongBits 0 if the players offer best guesses
     */
    record Delivered(long rounds, Bits receivedByA, Bits receivedByB, OptionalLong wrongBits) implements Outcome {}

    /**
     * The exchange broke a rule.
     *
     * @param rounds the rounds played until then
     * @param failure the first rule that it broke
     * @param finished whether both sides stopped together, so that only a message is wrong or undecoded
     * @param wrongBits the wrong bits in the players' best guesses, if they offered them
     */
    record Failed(long rounds, Failure failure, boolean finished, OptionalLong wrongBits) implements Outcome {}
}
