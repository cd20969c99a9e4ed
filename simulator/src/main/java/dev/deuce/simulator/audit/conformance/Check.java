package dev.deuce.simulator.audit.conformance;

import java.util.Locale;

/**
 * The checks of the suite. Most are rules, which are applied to every input. The last five are families of inputs, and
 * fail if one of their inputs breaks any rule.
 */
public enum Check {
    /** The coding can be made, and accepts some lengths other than 0:0. */
    ACCEPTANCE,
    /** Nothing throws, except to decline, and every move exists. */
    NO_ERRORS,
    /** Every call returns. */
    NO_HANGS,
    /** No round is forbidden. */
    SAFETY,
    /** Each side receives what the other sent. */
    DECODING,
    /** Both sides are done after the same round, within the referee's round cap. */
    FINISHING,
    /**
     * No exchange takes more rounds than the protocol promises, not even the slowest that a search finds, and the
     * promise is not below the proved bound on the worst case.
     */
    GUARANTEE,
    /** Separately prepared protocols have the same fingerprint and guarantee, and play the same moves. */
    DETERMINISM,
    /** The protocol's walk agrees with its players. */
    WALK,
    /** A side learns about its peer only through what it hears of the moves. */
    ISOLATION,
    /** Threads that share the coding and its protocols get the results of a single thread. */
    THREADS,
    /** Inputs in which one message is empty, or both are. */
    EMPTY,
    /** Inputs of up to ten pairs of different lengths, from 1:2 to half the largest against the largest. */
    UNEQUAL,
    /** Every input of up to 6 bits in total and of equal lengths up to 5:5, or of up to 10 bits if one side sends. */
    EXHAUSTIVE,
    /** Constant, alternating, equal and complementary messages and single bits, before and after whitening. */
    STRUCTURED,
    /** Up to 64 seeded inputs at each length of {@link #STRUCTURED}: around 8, 32 and 64, and on to the largest. */
    RANDOM;

    /** Returns the name used in output, such as {@code no-errors}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
