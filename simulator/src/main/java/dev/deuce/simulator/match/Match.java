package dev.deuce.simulator.match;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.ImpossibleMoveException;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.simulator.match.Failure.Kind;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One refereed exchange. */
final class Match {
    private final Channel channel;
    private final long roundCap;
    private final RoundListener listener;
    private long rounds;
    // Whose code is running, so that an exception is laid at the right door. A flag is cheaper to store than a Side.
    private boolean inA;
    private boolean inListener;

    Match(Channel channel, long roundCap, RoundListener listener) {
        this.channel = channel;
        this.roundCap = roundCap;
        this.listener = listener;
    }

    Outcome run(Protocol protocolA, Protocol protocolB, Bits a, Bits b) {
        try {
            inA = true;
            Player playerA = protocolA.player(Side.A, a);
            inA = false;
            Player playerB = protocolB.player(Side.B, b);
            Outcome broken = playRounds(playerA, playerB);
            return broken != null ? broken : collect(playerA, playerB, a, b);
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
            if (inListener) {
                throw e;
            }
            String side = inA ? "side A" : "side B";
            return e instanceof ImpossibleMoveException
                    ? failed(Kind.DETECTED_MISMATCH, side + " reports that " + e.getMessage())
                    : failed(Kind.PLAYER_ERROR, "after " + rounds + " rounds " + side + " threw " + e);
        }
    }

    /** Plays until both sides are done and returns null, or until a rule is broken. */
    private @Nullable Outcome playRounds(Player playerA, Player playerB) {
        int movesA = channel.moves(Side.A).size();
        int movesB = channel.moves(Side.B).size();
        int state = channel.start();
        while (true) {
            inA = true;
            boolean doneA = playerA.done();
            inA = false;
            boolean doneB = playerB.done();
            if (doneA || doneB) {
                return doneA == doneB ? null : stoppedAlone(doneA ? Side.A : Side.B);
            }
            if (rounds == roundCap) {
                return failed(Kind.ROUND_CAP, "the exchange was not over after " + roundCap + " rounds");
            }
            inA = true;
            int moveA = playerA.move();
            inA = false;
            int moveB = playerB.move();
            if (moveA < 0 || moveA >= movesA) {
                return noSuchMove(Side.A, moveA);
            }
            if (moveB < 0 || moveB >= movesB) {
                return noSuchMove(Side.B, moveB);
            }
            rounds++;
            int next = channel.next(state, moveA, moveB);
            inListener = true;
            listener.played(moveA, moveB, next);
            inListener = false;
            if (next == Channel.FORBIDDEN) {
                return forbidden(state, moveA, moveB);
            }
            state = next;
            inA = true;
            playerA.observe(moveB);
            inA = false;
            playerB.observe(moveA);
        }
    }

    private Outcome collect(Player playerA, Player playerB, Bits a, Bits b) {
        inA = true;
        Bits receivedByA = Objects.requireNonNull(playerA.received(), "received() returned null");
        inA = false;
        Bits receivedByB = Objects.requireNonNull(playerB.received(), "received() returned null");
        if (!receivedByA.equals(b)) {
            return wrongMessage(Side.A, receivedByA, b);
        }
        if (!receivedByB.equals(a)) {
            return wrongMessage(Side.B, receivedByB, a);
        }
        return new Outcome.Delivered(rounds, receivedByA, receivedByB);
    }

    private Outcome stoppedAlone(Side side) {
        return failed(
                Kind.NOT_STOPPING_TOGETHER,
                "after " + rounds + " rounds side " + side + " was done and side " + side.peer() + " was not");
    }

    private Outcome noSuchMove(Side side, int move) {
        return failed(
                Kind.PLAYER_ERROR,
                "in round " + (rounds + 1) + " side " + side + " played move number " + move
                        + ", which does not exist");
    }

    private Outcome forbidden(int state, int moveA, int moveB) {
        return failed(
                Kind.FORBIDDEN_ROUND,
                "in round " + rounds + " the pair " + channel.moves(Side.A).get(moveA) + ", "
                        + channel.moves(Side.B).get(moveB) + " is forbidden in state "
                        + channel.states().get(state));
    }

    private Outcome wrongMessage(Side receiver, Bits received, Bits sent) {
        if (received.length() != sent.length()) {
            return failed(
                    Kind.WRONG_MESSAGE,
                    "side " + receiver + " received " + received.length() + " bits instead of " + sent.length());
        }
        int index = 0;
        while (received.get(index) == sent.get(index)) {
            index++;
        }
        return failed(
                Kind.WRONG_MESSAGE, "side " + receiver + " received a string that differs first at bit " + (index + 1));
    }

    private Outcome failed(Kind kind, String message) {
        return new Outcome.Failed(rounds, new Failure(kind, message));
    }
}
