package dev.deuce.simulator.match;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import java.util.OptionalLong;

/** Players on a channel that hides moves. The match hands over the peer's move, and only the signal gets through. */
record HiddenProtocol(Protocol inner, Channel channel) implements Protocol {
    @Override
    public Player player(Side side, Bits message) {
        return new HiddenPlayer(inner.player(side, message), channel, side);
    }

    @Override
    public String fingerprint() {
        return inner.fingerprint();
    }

    @Override
    public OptionalLong guarantee() {
        return inner.guarantee();
    }

    private static final class HiddenPlayer implements Player {
        private final Player inner;
        private final Channel channel;
        private final Side side;
        private int move;

        HiddenPlayer(Player inner, Channel channel, Side side) {
            this.inner = inner;
            this.channel = channel;
            this.side = side;
        }

        @Override
        public int move() {
            move = inner.move();
            return move;
        }

        @Override
        public void observe(int peerMove) {
            inner.observe(channel.heard(side, move, peerMove));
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
