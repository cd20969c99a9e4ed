package dev.deuce.simulator.match;

import dev.deuce.core.channel.Channel;

/** Is told the true moves of every round as they are played, those of a forbidden round included. */
@FunctionalInterface
public interface RoundListener {
    /**
     * Takes one round.
     *
     * @param next the state after it, or {@link Channel#FORBIDDEN}
     */
    void played(int moveA, int moveB, int next);
}
