package dev.deuce.core.coding;

import dev.deuce.core.channel.Side;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A coding prepared for one channel and two lengths. It is immutable and safe to share between threads.
 *
 * <p>A protocol is correct if, on every pair of messages, no round is forbidden, both players are done after the same
 * round, and each has received the other's message.
 */
public interface Protocol {
    /**
     * Returns a new player that sends the given message.
     *
     * @throws IllegalArgumentException if the message does not have the side's length
     */
    Player player(Side side, Bits message);

    /**
     * Returns a short digest of all that decides the moves: channel, rule, lengths and key. Two installations compare
     * it before they play.
     */
    String fingerprint();

    /** Returns a number of rounds that no pair of messages exceeds, if the coding promises one. */
    default OptionalLong guarantee() {
        return OptionalLong.empty();
    }

    /** Returns a new walk that stands before the first round, if the protocol exposes its public state. */
    default Optional<Walk> walk() {
        return Optional.empty();
    }

    /** Returns sentences that output shows beside this protocol's results, such as that it had to fall back on a slower method. */
    default List<String> notes() {
        return List.of();
    }
}
