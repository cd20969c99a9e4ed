package dev.deuce.codings.split;

import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Player;
import org.jspecify.annotations.Nullable;

/** Plays a split rule: it sends by following its own message into a part, and receives by adding up the peer's. */
final class SplitPlayer implements Player {
    private static final int NOT_MOVED = -1;

    private final Position position;
    private final Side side;
    private final Candidates own;
    private final Candidates peer;
    private final Bits message;
    private final MessageSum received;

    // Where the message lies inside the own range: 0 <= offset < own.range().
    private long offset;
    // The lower ends of the peer's parts since its last refill, whose sum is below the range of that time.
    private long peerLow;
    private int move = NOT_MOVED;
    private @Nullable Split split;

    SplitPlayer(Position position, Side side, Bits message, int peerLength) {
        this.position = position;
        this.side = side;
        this.message = message;
        own = position.left(side);
        peer = position.left(side.peer());
        received = new MessageSum(peerLength);
        offset = message.number(0, message.length() - own.unread());
    }

    @Override
    public int move() {
        if (move != NOT_MOVED) {
            throw new IllegalStateException("move() was called twice; observe the peer's move first");
        }
        Split current = position.split();
        split = current;
        move = current.weights(side).moveHolding(own.range(), offset);
        return move;
    }

    @Override
    public void observe(int peerMove) {
        Split current = split;
        int ownMove = move;
        if (current == null || ownMove == NOT_MOVED) {
            throw new IllegalStateException("observe() was called before move()");
        }
        receive(current.weights(side.peer()), peerMove);
        send(current.weights(side), ownMove);
        move = NOT_MOVED;
        position.endRound(side == Side.A ? ownMove : peerMove, side == Side.A ? peerMove : ownMove);
    }

    private void receive(Weights weights, int peerMove) {
        if (peerMove < 0 || peerMove >= weights.moves()) {
            throw position.impossible(side.peer(), peerMove, weights);
        }
        long low = weights.edge(peer.range(), peerMove);
        long part = weights.edge(peer.range(), peerMove + 1) - low;
        if (part == 0) {
            throw position.impossible(side.peer(), peerMove, weights);
        }
        peerLow += low;
        if (peer.narrowTo(part)) {
            settle();
            peer.refill();
        }
    }

    private void send(Weights weights, int ownMove) {
        long low = weights.edge(own.range(), ownMove);
        offset -= low;
        if (own.narrowTo(weights.edge(own.range(), ownMove + 1) - low)) {
            int read = message.length() - own.unread();
            int shift = own.refill();
            offset = (offset << shift) | message.number(read, shift);
        }
    }

    private void settle() {
        received.add(peerLow, peer.unread());
        peerLow = 0;
    }

    @Override
    public boolean done() {
        return position.done();
    }

    @Override
    public Bits received() {
        if (!done()) {
            throw new IllegalStateException("received() was called before the exchange was over");
        }
        settle();
        return received.toBits();
    }
}
