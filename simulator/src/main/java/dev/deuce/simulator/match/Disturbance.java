package dev.deuce.simulator.match;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Noise;
import dev.deuce.core.channel.NoiseModel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.internal.transcript.PublicMoves;
import java.util.Objects;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.function.LongSupplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/**
 * The noise of one exchange, fixed in advance by a seed. Each direction has a random stream of its own, so the rounds
 * that are hit depend neither on the moves nor on the other direction.
 *
 * @param noise what can happen to a move
 * @param seed decides what does
 */
public record Disturbance(Noise noise, long seed) {
    /** No noise. */
    public static final Disturbance NONE = new Disturbance(SymmetricNoise.NONE, 0);

    /**
     * Returns a new function from the peer's true moves to those that a side hears. Call it once a round, from the
     * first round on. Two such functions agree, so an onlooker can work out what a player heard.
     *
     * @throws IllegalArgumentException if there is noise and the channel hides moves
     * @throws IllegalStateException here or from the function, if the noise throws or returns a move that does not exist
     */
    public IntUnaryOperator hearing(Channel channel, Side listener) {
        PublicMoves.requireForNoise(channel, noise);
        UniformRandomProvider seeds = RandomSource.SPLIT_MIX_64.create(seed);
        long[] forA = {seeds.nextLong(), seeds.nextLong()};
        long[] forB = {seeds.nextLong(), seeds.nextLong()};
        LongSupplier random = RandomSource.XO_RO_SHI_RO_128_PP.create(listener == Side.A ? forA : forB)::nextLong;
        int moves = channel.moves(listener.peer()).size();
        // Symmetric noise is known to be sound, and refuses a caller's wrong move with an exception of its own.
        return noise instanceof SymmetricNoise
                ? noise.hearing(listener.peer(), moves, random)
                : checked(listener.peer(), moves, random);
    }

    private static IntBinaryOperator ofPeerMove(IntUnaryOperator hearing) {
        return (move, peerMove) -> hearing.applyAsInt(peerMove);
    }

    private IntUnaryOperator checked(Side sender, int moves, LongSupplier random) {
        int outputs =
                moves + (noise instanceof NoiseModel model ? model.signals().size() : 0);
        IntUnaryOperator hearing;
        try {
            hearing = noise.hearing(sender, moves, random);
        } catch (RuntimeException e) {
            throw new NoiseException(e);
        }
        return move -> {
            try {
                return Objects.checkIndex(hearing.applyAsInt(move), outputs);
            } catch (RuntimeException e) {
                throw new NoiseException(e);
            }
        };
    }

    /** Without noise this is the protocol itself, so that a clean match pays nothing. */
    Protocol around(Protocol protocol, Channel channel) {
        return noise.present() ? new HearingProtocol(protocol, side -> ofPeerMove(hearing(channel, side))) : protocol;
    }
}
