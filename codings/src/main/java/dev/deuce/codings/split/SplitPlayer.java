package dev.deuce.codings.split;

import dev.deuce.codings.internal.UnwhiteningPlayer;
import dev.deuce.codings.interval.Receiver;
import dev.deuce.codings.interval.Sender;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Player;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Plays a split rule, with a sender for its own message and a receiver for its peer's. It chooses each move as soon as
 * it has observed the round before.
 *
 * <p>{@link #observeByRule} can play any round. While a plan is held and neither message is near its end, {@link
 * #observeFromTable} gets the same result from a {@link FlatPlanTable}, with no branch that depends on a move.
 */
final class SplitPlayer implements Player, UnwhiteningPlayer {
    private static final int MOVED = -1;
    private static final int DONE = -2;

    private final Side side;
    private final Sender sender;
    private final Receiver receiver;
    private final ExchangeState exchange;
    private final boolean tabulated;
    private Function<Bits, Bits> restore = Function.identity();

    // The move to play, or else MOVED or DONE.
    private int pending;
    private int ownMove;

    // Copied from the table, which saves a load in every round.
    private long[] table = {};
    private long leastOwnRange;
    private long leastPeerRange;
    // The table's row for the state and the own move.
    private int row;
    // The rounds that may be played from the table, and how many of them are left.
    private int grantedRounds;
    private int tableRounds;

    SplitPlayer(SplitProtocol protocol, Side side, Bits message) {
        this.side = side;
        sender = new Sender(message);
        receiver = Receiver.of(protocol.lengths().sentBy(side.peer()));
        exchange = side == Side.A
                ? new ExchangeState(protocol, sender, receiver)
                : new ExchangeState(protocol, receiver, sender);
        tabulated = FlatPlanTable.fits(protocol.channel());
        ownMove = exchange.done() ? DONE : sender.send(exchange.partition(side));
        pending = ownMove;
    }

    @Override
    public int move() {
        int move = pending;
        if (move < 0) {
            throw new IllegalStateException(
                    done()
                            ? "the exchange is over; there are no more rounds"
                            : "move() was called twice; observe the peer's move first");
        }
        pending = MOVED;
        return move;
    }

    @Override
    public void observe(int peerMove) {
        if (!observeFromTable(peerMove)) {
            observeByRule(peerMove);
        }
    }

    private boolean observeFromTable(int peerMove) {
        if (pending != MOVED
                || tableRounds == 0
                || peerMove < 0
                || peerMove >= FlatPlanTable.MOVES
                || sender.range() < leastOwnRange
                || receiver.range() < leastPeerRange) {
            return false;
        }
        int entry = row + peerMove * FlatPlanTable.ENTRY;
        int nextRows = (int) table[entry + FlatPlanTable.NEXT_ROWS];
        if (!receiver.receiveBetween(table[entry + FlatPlanTable.PEER_FROM], table[entry + FlatPlanTable.PEER_TO])) {
            return false;
        }
        int move =
                sender.sendOneOfThree(table[entry + FlatPlanTable.OWN_SECOND], table[entry + FlatPlanTable.OWN_THIRD]);
        pending = move;
        row = nextRows + move * FlatPlanTable.ROW;
        tableRounds--;
        return true;
    }

    /**
     * This is one method on purpose. HotSpot 17 inlines any method of up to 325 bytecodes, even a rare one, and {@link
     * #observe} would then be too large to be inlined into a referee's loop, which costs a third of the speed.
     */
    private void observeByRule(int peerMove) {
        if (pending != MOVED) {
            throw new IllegalStateException("observe() was called before move()");
        }
        if (tableRounds > 0) {
            sender.makeAmple();
            receiver.makeAmple();
            if (observeFromTable(peerMove)) {
                return;
            }
        }
        if (tableRounds < grantedRounds) {
            exchange.skip(grantedRounds - tableRounds, FlatPlanTable.state(row));
            ownMove = FlatPlanTable.ownMove(row);
            grantedRounds = tableRounds;
        }
        if (!receiver.receive(exchange.partition(side.peer()), peerMove)) {
            throw exchange.impossible(side.peer(), peerMove);
        }
        exchange.endRound(side == Side.A ? ownMove : peerMove, side == Side.A ? peerMove : ownMove);
        if (exchange.done()) {
            pending = DONE;
            return;
        }
        ownMove = sender.send(exchange.partition(side));
        pending = ownMove;
        // The last round of a hold is the rule's.
        grantedRounds = tabulated ? (int) Math.min(exchange.hold() - 1, Integer.MAX_VALUE) : 0;
        tableRounds = grantedRounds;
        if (grantedRounds > 0) {
            FlatPlanTable flat = exchange.plan().flatTable(side);
            table = flat.entries();
            leastOwnRange = flat.leastOwnRange();
            leastPeerRange = flat.leastPeerRange();
            row = FlatPlanTable.row(exchange.state(), ownMove);
        }
    }

    @Override
    public boolean done() {
        return pending == DONE;
    }

    @Override
    public Bits received() {
        if (!done()) {
            throw new IllegalStateException("received() was called before the exchange was over");
        }
        return restore.apply(receiver.firstCandidate());
    }

    @Override
    public void restoreWith(UnaryOperator<Bits> map) {
        restore = restore.andThen(map);
    }
}
