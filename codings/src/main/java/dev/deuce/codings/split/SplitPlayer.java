package dev.deuce.codings.split;

import dev.deuce.codings.internal.Restoring;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.ImpossibleMoveException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Plays a split rule: it sends by following its own message into a part, and receives by adding up the lower ends of
 * the peer's parts.
 *
 * <p>An ordinary round touches only the fields of this object and a {@link FastLane} table, and has no branch that
 * depends on a move. The {@link Position} is brought up to date only when the rule is asked.
 */
final class SplitPlayer implements Player, Restoring {
    private static final int NOT_MOVED = -1;
    private static final int DONE = -2;

    private final Channel channel;
    private final Side side;
    private final Bits message;
    private final MessageSum received;
    private final Position position;
    // The least range that takes the fast lane.
    private final long fastFrom;

    private Function<Bits, Bits> restore = Function.identity();
    private long[] table = {};
    private long holdLeft;
    // The state times FastLane.ROW.
    private int row;
    private int move = DONE;
    private long ownRange;
    private int ownUnread;
    // Where the message lies: 0 <= offset < ownRange.
    private long offset;
    private long peerRange;
    private int peerUnread;
    // The lower ends since the last refill; together they are below the range of that time.
    private long peerLow;

    SplitPlayer(SplitProtocol protocol, Side side, Bits message) {
        Lengths lengths = protocol.lengths();
        this.side = side;
        this.message = message;
        channel = protocol.channel();
        received = new MessageSum(lengths.sentBy(side.peer()));
        position = new Position(protocol, new Candidates(lengths.a()), new Candidates(lengths.b()));
        fastFrom = FastLane.fits(channel) ? Candidates.AMPLE : Long.MAX_VALUE;
        row = position.state() * FastLane.ROW;
        ownRange = position.left(side).range;
        ownUnread = position.left(side).unread;
        offset = message.number(0, message.length() - ownUnread);
        peerRange = position.left(side.peer()).range;
        peerUnread = position.left(side.peer()).unread;
        if (!position.done()) {
            table = position.plan().fastLane(side);
            holdLeft = position.holdLeft();
            move = NOT_MOVED;
        }
    }

    @Override
    public int move() {
        if (move != NOT_MOVED) {
            throw new IllegalStateException(
                    done()
                            ? "the exchange is over; there are no more rounds"
                            : "move() was called twice; observe the peer's move first");
        }
        if (ownRange < fastFrom && refillOwn() < fastFrom) {
            return moveByWeights();
        }
        long first = Weights.ofAmple(ownRange, table[row + 1]);
        long second = Weights.ofAmple(ownRange, table[row + 2]);
        // All ones if the message lies before that edge.
        long beforeFirst = (offset - first) >> 63;
        long beforeSecond = (offset - second) >> 63;
        long middle = second - first;
        long low = second - (middle & beforeSecond) - (first & beforeFirst);
        long high = ownRange - ((ownRange - second) & beforeSecond) - (middle & beforeFirst);
        return send((int) (2 + beforeFirst + beforeSecond), low, high);
    }

    private int moveByWeights() {
        Weights weights = weights(side);
        int chosen = 0;
        long low = 0;
        long high;
        while ((high = weights.edge(ownRange, chosen + 1)) <= offset) {
            low = high;
            chosen++;
        }
        cutHoldIfFinishing(ownRange, high - low);
        return send(chosen, low, high);
    }

    private int send(int chosen, long low, long high) {
        offset -= low;
        ownRange = high - low;
        move = chosen;
        return chosen;
    }

    private long refillOwn() {
        if (ownRange < Candidates.AMPLE && ownUnread > 0) {
            int shift = Candidates.refill(ownRange, ownUnread);
            offset = (offset << shift) | message.number(message.length() - ownUnread, shift);
            ownRange <<= shift;
            ownUnread -= shift;
        }
        return ownRange;
    }

    @Override
    public void observe(int peerMove) {
        int ownMove = move;
        if (ownMove < 0) {
            throw new IllegalStateException("observe() was called before move()");
        }
        if (holdLeft > 1 && peerRange >= fastFrom && peerMove >= 0 && peerMove < FastLane.MOVES) {
            observeInFastLane(ownMove, peerMove);
            holdLeft--;
        } else {
            observeWithChores(ownMove, peerMove);
        }
    }

    private void observeInFastLane(int ownMove, int peerMove) {
        int part = row + FastLane.PEER + peerMove;
        receive(peerMove, Weights.ofAmple(peerRange, table[part]), Weights.ofAmple(peerRange, table[part + 1]));
        row = (int) table[row + FastLane.NEXT + ownMove * FastLane.MOVES + peerMove];
    }

    /**
     * All that is rare, in one long method on purpose: HotSpot inlines no method above 325 bytecodes, and so
     * {@link #observe} stays small enough to be inlined itself.
     */
    private void observeWithChores(int ownMove, int peerMove) {
        if (peerMove < 0 || peerMove >= channel.moves(side.peer()).size()) {
            throw impossible(peerMove);
        }
        if (peerRange < Candidates.AMPLE && peerUnread > 0) {
            settle();
            int shift = Candidates.refill(peerRange, peerUnread);
            peerRange <<= shift;
            peerUnread -= shift;
        }
        if (peerRange >= fastFrom) {
            observeInFastLane(ownMove, peerMove);
        } else {
            Weights weights = weights(side.peer());
            long before = peerRange;
            receive(peerMove, weights.edge(before, peerMove), weights.edge(before, peerMove + 1));
            cutHoldIfFinishing(before, peerRange);
            row = channel.next(row / FastLane.ROW, side, ownMove, peerMove) * FastLane.ROW;
            // The fast lane never ends an exchange, as an ample range leaves several candidates.
            if (ownRange == 1 && peerRange == 1) {
                move = DONE;
                return;
            }
        }
        if (--holdLeft == 0) {
            position.left(side).set(ownRange, ownUnread);
            position.left(side.peer()).set(peerRange, peerUnread);
            position.moveTo(row / FastLane.ROW, holdLeft);
            position.endHold(side == Side.A ? ownMove : peerMove, side == Side.A ? peerMove : ownMove);
            table = position.plan().fastLane(side);
            holdLeft = position.holdLeft();
        }
    }

    private void receive(int peerMove, long low, long high) {
        if (low == high) {
            throw impossible(peerMove);
        }
        peerLow += low;
        peerRange = high - low;
        move = NOT_MOVED;
    }

    private void cutHoldIfFinishing(long before, long after) {
        if (before > 1 && after == 1) {
            position.moveTo(row / FastLane.ROW, holdLeft);
            position.cutHold();
            holdLeft = 1;
        }
    }

    private void settle() {
        received.add(peerLow, peerUnread);
        peerLow = 0;
    }

    private Weights weights(Side mover) {
        return position.plan().split(row / FastLane.ROW).weights(mover);
    }

    private ImpossibleMoveException impossible(int peerMove) {
        position.left(side.peer()).set(peerRange, peerUnread);
        position.moveTo(row / FastLane.ROW, holdLeft);
        return position.impossible(side.peer(), peerMove);
    }

    @Override
    public boolean done() {
        return move == DONE;
    }

    @Override
    public Bits received() {
        if (!done()) {
            throw new IllegalStateException("received() was called before the exchange was over");
        }
        settle();
        return restore.apply(received.toBits());
    }

    @Override
    public void restoreWith(UnaryOperator<Bits> map) {
        restore = restore.andThen(map);
    }
}
