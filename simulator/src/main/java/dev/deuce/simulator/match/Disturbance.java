package dev.deuce.simulator.match;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.Protocol;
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
public record Disturbance(SymmetricNoise noise, long seed) {
    /** No noise. */
    public static final Disturbance NONE = new Disturbance(SymmetricNoise.NONE, 0);

    /**
     * Returns a new function from the peer's true moves to those that a side hears. Call it once a round, from the
     * first round on. Two such functions agree, so an onlooker can work out what a player heard.
     */
    public IntUnaryOperator hearing(Channel channel, Side listener) {
        UniformRandomProvider seeds = RandomSource.SPLIT_MIX_64.create(seed);
        long[] forA = {seeds.nextLong(), seeds.nextLong()};
        long[] forB = {seeds.nextLong(), seeds.nextLong()};
        LongSupplier random = RandomSource.XO_RO_SHI_RO_128_PP.create(listener == Side.A ? forA : forB)::nextLong;
        int moves = channel.moves(listener.peer()).size();
        return move -> noise.heard(move, moves, random);
    }

    /** Without noise this is the protocol itself, so that a clean match pays nothing. */
    Protocol around(Protocol protocol, Channel channel) {
        return noise.present() ? new NoisyProtocol(protocol, channel, this) : protocol;
    }
}
