package dev.deuce.bench;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Noise;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.simulator.match.Disturbance;
import dev.deuce.simulator.match.Failure;
import dev.deuce.simulator.match.Outcome;
import dev.deuce.simulator.match.Referee;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Whole exchanges: both players, whitening, and every check of the referee. */
final class CheckedMatch {
    private final Referee referee;
    private final Protocol protocol;
    private final Lengths lengths;
    // Too many for the processor to learn their branches.
    private final Bits[] messages;
    private int next;
    private long noiseSeed;

    CheckedMatch(Channel channel, Coding coding, int bits, int messageCount) {
        referee = new Referee(channel);
        lengths = Lengths.parse(Integer.toString(bits), channel);
        protocol = coding.prepare(channel, lengths);
        SplittableRandom random = new SplittableRandom(1);
        messages = Stream.generate(() -> Bits.generate(bits, random::nextLong))
                .limit(messageCount)
                .toArray(Bits[]::new);
    }

    /** Plays the next pair of messages and returns the rounds. */
    long play() {
        Outcome outcome = referee.play(protocol, message(), message());
        if (outcome instanceof Outcome.Failed failed) {
            throw new IllegalStateException(failed.failure().toString());
        }
        return outcome.rounds();
    }

    /** Plays the next pair of messages under new noise, and returns the rounds. A failure to decode counts as a match. */
    long playWithNoise(Noise noise) {
        Outcome outcome = referee.withNoise(new Disturbance(noise, noiseSeed++))
                .play(protocol, message(), lengths.b() == 0 ? Bits.zeros(0) : message());
        if (outcome instanceof Outcome.Failed failed && failed.failure().kind() != Failure.Kind.DETECTED_MISMATCH) {
            throw new IllegalStateException(failed.failure().toString());
        }
        return outcome.rounds();
    }

    private Bits message() {
        next = (next + 1) % messages.length;
        return messages[next];
    }
}
