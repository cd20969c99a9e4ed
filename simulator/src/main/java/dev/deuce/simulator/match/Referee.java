package dev.deuce.simulator.match;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;

/**
 * Runs two separate players against each other and trusts neither: it keeps the channel's state itself, takes both
 * moves before it shows either, and checks that both stop together with the right strings. It is immutable.
 */
public final class Referee {
    private static final RoundListener NOBODY = (moveA, moveB, next) -> {};

    private final Channel channel;
    private final RoundCap roundCap;
    private final Disturbance disturbance;

    /**
     * Makes a referee whose round cap is 20,000 or twice the bits of both messages, whichever is more. On a slow channel
     * it is raised to twice the rounds that the best coding needs, plus ten for each state.
     */
    public Referee(Channel channel) {
        this(channel, RoundCap.suiting(channel), Disturbance.NONE);
    }

    private Referee(Channel channel, RoundCap roundCap, Disturbance disturbance) {
        this.channel = channel;
        this.roundCap = roundCap;
        this.disturbance = disturbance;
    }

    /**
     * Returns a referee that allows so many rounds.
     *
     * @throws IllegalArgumentException if the number is negative
     */
    public Referee withRoundCap(long rounds) {
        if (rounds < 0) {
            throw new IllegalArgumentException("the round cap must not be negative, but is " + rounds);
        }
        return new Referee(channel, lengths -> rounds, disturbance);
    }

    /**
     * Returns a referee whose players hear each other through noise, the same in every exchange. The rules and the
     * listener still get the true moves.
     */
    public Referee withNoise(Disturbance noise) {
        return new Referee(channel, roundCap, noise);
    }

    /** Returns the most rounds that this referee allows for two lengths. */
    public long roundCap(Lengths lengths) {
        return roundCap.of(lengths);
    }

    /** Runs one exchange of A's and B's messages. An exception from the protocol or a player is a failed outcome. */
    public Outcome play(Protocol protocol, Bits a, Bits b) {
        return play(protocol, protocol, a, b, NOBODY);
    }

    /** Runs one exchange in which each side uses its own protocol, and tells a listener of every round. */
    public Outcome play(Protocol protocolA, Protocol protocolB, Bits a, Bits b, RoundListener listener) {
        return new Match(channel, roundCap, listener)
                .run(disturbance.around(protocolA, channel), disturbance.around(protocolB, channel), a, b);
    }
}
