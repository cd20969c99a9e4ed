package dev.deuce.simulator.judge;

import java.util.Locale;

/** What the contest says of a program on one test. */
public enum Verdict {
    /** Both sides answered every case correctly, printed nothing more and exited with status 0. */
    ACCEPTED,
    /** An answer is not the peer's string. */
    WRONG_ANSWER,
    /** One side came to lead by two points. */
    LEAD_OF_TWO,
    /** Both sides moved after {@link Judge#MAX_ROUNDS} rounds of a case. */
    ROUND_LIMIT,
    /** A side printed what the protocol does not allow at that point, or stopped early without an error. */
    PROTOCOL_ERROR,
    /** The programs had not both exited when the time was up. */
    TIME_LIMIT,
    /** A side's processes held too much memory. */
    MEMORY_LIMIT,
    /** A side exited with a status other than 0, or was ended by a signal that the judge did not send. */
    RUNTIME_ERROR;

    /** Returns the name used in output, such as {@code wrong-answer}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
