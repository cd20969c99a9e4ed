package dev.deuce.codings.internal;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.channel.TableNoise;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.ImpossibleMoveException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import java.util.Optional;

/** A player whose moves and rounds do not depend on what it hears. This class keeps its caller to the order of the calls. */
public abstract class FixedLengthPlayer implements Player {
    private final Side peer;
    private final int outputs;
    private long roundsLeft;
    private boolean moved;

    protected FixedLengthPlayer(Channel channel, Side side, long rounds) {
        peer = side.peer();
        outputs = channel.moves(peer).size() + TableNoise.MAX_SIGNALS;
        roundsLeft = rounds;
    }

    /** Throws {@link IllegalArgumentException} unless a message has the length for which a protocol was prepared. */
    public static void checkLength(Lengths lengths, Side side, Bits message) {
        if (message.length() != lengths.sentBy(side)) {
            throw new IllegalArgumentException("the protocol was prepared for " + lengths.sentBy(side)
                    + " bits from side " + side + ", but the message has " + message.length());
        }
    }

    protected abstract int nextMove();

    /** Takes a move of the peer, or a signal. */
    protected abstract void hear(int output);

    /** Is asked after the last round. */
    protected abstract Optional<Bits> decoded();

    @Override
    public final int move() {
        if (roundsLeft == 0 || moved) {
            throw new IllegalStateException(
                    moved
                            ? "move() was called twice; observe the peer's move first"
                            : "the exchange is over; there are no more rounds");
        }
        moved = true;
        return nextMove();
    }

    @Override
    public final void observe(int peerMove) {
        if (!moved) {
            throw new IllegalStateException("observe() was called before move()");
        }
        if (peerMove < 0 || peerMove >= outputs) {
            throw new ImpossibleMoveException("side " + peer + " has no move or signal number " + peerMove);
        }
        moved = false;
        roundsLeft--;
        hear(peerMove);
    }

    @Override
    public final boolean done() {
        return roundsLeft == 0;
    }

    @Override
    public final Bits received() {
        if (!done()) {
            throw new IllegalStateException("received() was called before the exchange was over");
        }
        return decoded().orElseThrow(() -> new ImpossibleMoveException("the moves that it heard cannot be decoded"));
    }
}
