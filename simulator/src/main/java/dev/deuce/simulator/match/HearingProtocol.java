package dev.deuce.simulator.match;

import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;

/**
 * Players that hear something else than their peer's move, through noise or on a channel that hides moves. What they play
 * is untouched, so the referee scores the true moves.
 *
 * @param hearing makes for each new player the function from its own move and its peer's to what it hears
 */
record HearingProtocol(Protocol inner, Function<Side, IntBinaryOperator> hearing) implements Protocol {
    @Override
    public Player player(Side side, Bits message) {
        return new HearingPlayer(inner.player(side, message), hearing.apply(side));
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

    private static final class HearingPlayer implements Player {
        private final Player inner;
        private final IntBinaryOperator hearing;
        private int move;

        HearingPlayer(Player inner, IntBinaryOperator hearing) {
            this.inner = inner;
            this.hearing = hearing;
        }

        @Override
        public int move() {
            move = inner.move();
            return move;
        }

        @Override
        public void observe(int peerMove) {
            inner.observe(hearing.applyAsInt(move, peerMove));
        }

        @Override
        public boolean done() {
            return inner.done();
        }

        @Override
        public Bits received() {
            return inner.received();
        }

        @Override
        public Optional<Bits> bestGuess() {
            return inner.bestGuess();
        }
    }
}
