package dev.deuce.simulator.match;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.internal.transcript.PublicMoves;
import java.util.Arrays;
import java.util.OptionalLong;

/**
 * Runs two separate players against each other and trusts neither: it keeps the channel's state itself, takes both
 * moves before it shows either, and checks that both stop together with the right strings. On a channel that
 * {@linkplain Channel#hidesMoves hides moves} it shows a player only what that side hears. It is immutable.
 */
public final class Referee {
    private static final RoundListener NOBODY = (moveA, moveB, next) -> {};

    private final Channel channel;
    // Channel.next as a flat array, without the range checks that a match makes itself.
    private final int[] table;
    private final RoundCap roundCap;
    private final Disturbance disturbance;

    /**
     * Makes a referee whose round cap is 20,000 or twice the bits of both messages, whichever is more. On a slow channel
     * it is raised to twice the rounds that the best coding needs, plus ten for each state. A protocol's
     * guarantee raises it further, to at most 100 times as much.
     */
    public Referee(Channel channel) {
        this(channel, table(channel), RoundCap.suiting(channel), Disturbance.NONE);
    }

    private Referee(Channel channel, int[] table, RoundCap roundCap, Disturbance disturbance) {
        this.channel = channel;
        this.roundCap = roundCap;
        this.disturbance = disturbance;
        this.table = table;
    }

    private static int[] table(Channel channel) {
        int movesA = channel.moves(Side.A).size();
        int movesB = channel.moves(Side.B).size();
        int[] table = new int[channel.states().size() * movesA * movesB];
        Arrays.setAll(table, i -> channel.next(i / movesB / movesA, i / movesB % movesA, i % movesB));
        return table;
    }

    /**
     * Returns a referee that allows so many rounds, whatever a protocol guarantees.
     *
     * @throws IllegalArgumentException if the number is negative
     */
    public Referee withRoundCap(long rounds) {
        if (rounds < 0) {
            throw new IllegalArgumentException("the round cap must not be negative, but is " + rounds);
        }
        return new Referee(channel, table, (lengths, guarantee) -> rounds, disturbance);
    }

    /**
     * Returns a referee whose players hear each other through noise, the same in every exchange. The rules and the
     * listener still get the true moves. If the noise itself fails, {@code play} throws {@link IllegalStateException}.
     *
     * @throws IllegalArgumentException if there is noise and the channel hides moves
     */
    public Referee withNoise(Disturbance noise) {
        PublicMoves.requireForNoise(channel, noise.noise());
        return new Referee(channel, table, roundCap, noise);
    }

    /** Returns the most rounds that this referee allows to a protocol that states this guarantee or none. */
    public long roundCap(Lengths lengths, OptionalLong guarantee) {
        return roundCap.of(lengths, guarantee);
    }

    /** Runs one exchange of A's and B's messages. An exception from the protocol or a player is a failed outcome. */
    public Outcome play(Protocol protocol, Bits a, Bits b) {
        return play(protocol, protocol, a, b, NOBODY);
    }

    /** Runs one exchange in which each side uses its own protocol, and tells a listener of every round. */
    public Outcome play(Protocol protocolA, Protocol protocolB, Bits a, Bits b, RoundListener listener) {
        return new Match(channel, table, roundCap, listener, a, b).run(hearing(protocolA), hearing(protocolB));
    }

    /** Wraps only where a player hears something else than its peer's move, so that other matches pay nothing. */
    private Protocol hearing(Protocol protocol) {
        return channel.hidesMoves()
                ? new HearingProtocol(protocol, side -> (move, peerMove) -> channel.heard(side, move, peerMove))
                : disturbance.around(protocol, channel);
    }
}
