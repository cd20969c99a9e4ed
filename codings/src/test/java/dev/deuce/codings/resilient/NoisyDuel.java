package dev.deuce.codings.resilient;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Noise;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.ImpossibleMoveException;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import java.util.SplittableRandom;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** Plays two players that mishear each other. */
final class NoisyDuel {
    private NoisyDuel() {}

    static boolean play(Channel channel, Protocol protocol, Bits a, Bits b, Noise noise, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return play(
                channel,
                protocol,
                a,
                b,
                noise.hearing(Side.A, channel.moves(Side.A).size(), random::nextLong),
                noise.hearing(Side.B, channel.moves(Side.B).size(), random::nextLong));
    }

    /** Takes the function from a move and the number of its sender's moves to what is heard. */
    static boolean play(Channel channel, Protocol protocol, Bits a, Bits b, IntBinaryOperator hearing) {
        return play(
                channel,
                protocol,
                a,
                b,
                move -> hearing.applyAsInt(move, channel.moves(Side.A).size()),
                move -> hearing.applyAsInt(move, channel.moves(Side.B).size()));
    }

    /** Fails on a forbidden round, another length than the guarantee or a wrong message; tells whether both arrived. */
    private static boolean play(
            Channel channel, Protocol protocol, Bits a, Bits b, IntUnaryOperator fromA, IntUnaryOperator fromB) {
        Player playerA = protocol.player(Side.A, a);
        Player playerB = protocol.player(Side.B, b);
        int state = channel.start();
        for (long round = protocol.guarantee().orElseThrow(); round > 0; round--) {
            int moveA = playerA.move();
            int moveB = playerB.move();
            state = channel.next(state, moveA, moveB);
            if (state == Channel.FORBIDDEN) {
                throw new AssertionError("a forbidden round for " + a + " and " + b);
            }
            playerA.observe(fromB.applyAsInt(moveB));
            playerB.observe(fromA.applyAsInt(moveA));
        }
        assertThat(playerA.done() && playerB.done()).isTrue();
        boolean atA = arrived(playerA, b);
        return arrived(playerB, a) && atA;
    }

    private static boolean arrived(Player player, Bits sent) {
        try {
            assertThat(player.received()).isEqualTo(sent);
            return true;
        } catch (ImpossibleMoveException undecodable) {
            return false;
        }
    }
}
