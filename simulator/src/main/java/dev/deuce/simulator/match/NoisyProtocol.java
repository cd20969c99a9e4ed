package dev.deuce.simulator.match;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import java.util.OptionalLong;
import java.util.function.IntUnaryOperator;

/** Players that hear through noise. What they play is untouched, so the referee scores the true moves. */
record NoisyProtocol(Protocol inner, Channel channel, Disturbance disturbance) implements Protocol {
    @Override
    public Player player(Side side, Bits message) {
        return new NoisyPlayer(inner.player(side, message), disturbance.hearing(channel, side));
    }

    @Override
    public String fingerprint() {
        return inner.fingerprint();
    }

    /** Noise may break it, but it still tells the referee how slow the protocol is. */
    @Override
    public OptionalLong guarantee() {
        return inner.guarantee();
    }

    private record NoisyPlayer(Player inner, IntUnaryOperator hearing) implements Player {
        @Override
        public int move() {
            return inner.move();
        }

        @Override
        public void observe(int peerMove) {
            inner.observe(hearing.applyAsInt(peerMove));
        }

        @Override
        public boolean done() {
            return inner.done();
        }

        @Override
        public Bits received() {
            return inner.received();
        }
    }
}
