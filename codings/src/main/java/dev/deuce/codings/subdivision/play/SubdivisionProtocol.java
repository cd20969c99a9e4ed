package dev.deuce.codings.subdivision.play;

import dev.deuce.codings.subdivision.search.Repertoire;
import dev.deuce.codings.subdivision.search.Tree;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.internal.transcript.Fingerprint;
import java.util.List;
import java.util.stream.Stream;

/** A strategy bound to its channel and lengths. It has no walk, because the moves are not public. */
public record SubdivisionProtocol(Repertoire strategy, Channel channel, Lengths lengths) implements Protocol {
    @Override
    public Player player(Side side, Bits message) {
        if (message.length() != lengths.sentBy(side)) {
            throw new IllegalArgumentException("the protocol was prepared for " + lengths.sentBy(side)
                    + " bits from side " + side + ", but the message has " + message.length());
        }
        return new SubdivisionPlayer(
                new BatchedExchange(strategy, side, message, lengths.sentBy(side.peer()), BatchedExchange.MAX_DEPTH));
    }

    @Override
    public String fingerprint() {
        List<String> trees = Stream.of(strategy.plain(), strategy.full())
                .flatMap(frontier -> frontier.trees().stream())
                .map(Tree::description)
                .toList();
        return Fingerprint.of(channel, lengths, "subdivision" + Fingerprint.of(trees));
    }

    /** It works out each move in advance, since only then does it know whether there is one. */
    private static final class SubdivisionPlayer implements Player {
        private final BatchedExchange exchange;
        private int move;
        private boolean moved;

        SubdivisionPlayer(BatchedExchange exchange) {
            this.exchange = exchange;
            move = exchange.nextMove();
        }

        @Override
        public int move() {
            if (done() || moved) {
                throw new IllegalStateException(
                        moved ? "the player has moved and not yet observed" : "the player is done");
            }
            moved = true;
            return move;
        }

        @Override
        public void observe(int signal) {
            if (!moved) {
                throw new IllegalStateException("the player has not moved in this round");
            }
            exchange.hear(signal);
            move = exchange.nextMove();
            moved = false;
        }

        @Override
        public boolean done() {
            return move == Phase.OVER;
        }

        @Override
        public Bits received() {
            if (!done()) {
                throw new IllegalStateException("the player is not done");
            }
            return exchange.received();
        }
    }
}
