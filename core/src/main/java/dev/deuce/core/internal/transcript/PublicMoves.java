package dev.deuce.core.internal.transcript;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Noise;
import dev.deuce.core.channel.Side;
import dev.deuce.core.channel.TableNoise;
import dev.deuce.core.coding.DeclinedException;
import java.util.stream.Stream;

/** Keeps whatever assumes that both sides see every move away from the channels that hide moves. */
public final class PublicMoves {
    private PublicMoves() {}

    /** Declines a channel that hides moves, for a coding. */
    public static void requireForCoding(Channel channel) {
        if (channel.hidesMoves()) {
            throw new DeclinedException(
                    "it needs to hear its peer's moves, which " + channel + " hides; subdivision is made for that");
        }
    }

    /** Declines a channel that hides moves, for something that is named as the subject of the reason. */
    public static void require(Channel channel, String subject) {
        if (channel.hidesMoves()) {
            throw new DeclinedException(subject + " needs a public transcript, in which both sides see every move, but "
                    + channel + " hides moves");
        }
    }

    /** Refuses a table for other moves, and any noise for a side that hears no moves. */
    public static void requireForNoise(Channel channel, Noise noise) {
        if (noise.present() && channel.hidesMoves()) {
            throw new IllegalArgumentException(
                    "noise changes the moves that a side hears, but " + channel + " hides moves; leave the noise out");
        }
        if (noise instanceof TableNoise table) {
            Stream.of(Side.values())
                    .forEach(sender -> table.link(sender, channel.moves(sender).size()));
        }
    }
}
