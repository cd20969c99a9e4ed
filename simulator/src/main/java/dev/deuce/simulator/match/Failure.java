package dev.deuce.simulator.match;

import java.util.Locale;

/**
 * Why an exchange failed.
 *
 * @param kind the class of the failure
 * @param message what happened, with the side and the round
 */
public record Failure(Kind kind, String message) {
    /** The classes of failure. The first thing to go wrong decides, but a wrong message outranks the peer's failure to decode. */
    public enum Kind {
        /** The sides played a pair of moves that the channel forbids. */
        FORBIDDEN_ROUND,
        /** Both sides stopped together, but one holds a string that the other did not send. */
        WRONG_MESSAGE,
        /** A player saw a move that its peer could not have made, or could not decode, and said so. */
        DETECTED_MISMATCH,
        /** One side was done while the other still wanted to move. */
        NOT_STOPPING_TOGETHER,
        /** The exchange was not over after the most rounds allowed. */
        ROUND_CAP,
        /** A player threw an exception, or played a move that does not exist. */
        PLAYER_ERROR;

        /** Returns the name used in output, such as {@code forbidden-round}. */
        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    @Override
    public String toString() {
        return kind.label() + ": " + message;
    }
}
