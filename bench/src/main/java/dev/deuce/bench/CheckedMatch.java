package dev.deuce.bench;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.simulator.match.Disturbance;
import dev.deuce.simulator.match.Failure;
import dev.deuce.simulator.match.Outcome;
import dev.deuce.simulator.match.Referee;

/** Whole exchanges, by default on the standard channel: both players, whitening, and every check of the referee. */
final class CheckedMatch {
    private final Referee referee;
    private final Protocol protocol;
    private final Messages messages;
    private long noiseSeed;

    CheckedMatch(Coding coding, int bits, int messageCount) {
        this(Channels.rps(), coding, bits, messageCount);
    }

    CheckedMatch(Channel channel, Coding coding, int bits, int messageCount) {
        referee = new Referee(channel);
        protocol = coding.prepare(channel, new Lengths(bits, bits));
        messages = new Messages(bits, messageCount);
    }

    /** Plays the next pair of messages and returns the rounds. */
    long play() {
        Outcome outcome = referee.play(protocol, messages.next(), messages.next());
        if (outcome instanceof Outcome.Failed failed) {
            throw new IllegalStateException(failed.failure().toString());
        }
        return outcome.rounds();
    }

    /** Plays the next pair of messages under new noise, and returns the rounds. A failure to decode counts as a match. */
    long playWithNoise(SymmetricNoise noise) {
        Outcome outcome =
                referee.withNoise(new Disturbance(noise, noiseSeed++)).play(protocol, messages.next(), messages.next());
        if (outcome instanceof Outcome.Failed failed && failed.failure().kind() != Failure.Kind.DETECTED_MISMATCH) {
            throw new IllegalStateException(failed.failure().toString());
        }
        return outcome.rounds();
    }
}
