package dev.deuce.simulator.match;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.ImpossibleMoveException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.simulator.match.Failure.Kind;
import dev.deuce.simulator.plugin.guard.CodingException;
import java.util.BitSet;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;

/** One refereed exchange. */
final class Match {
    private final Channel channel;
    private final int[] nextState;
    private final int movesA;
    private final int movesB;
    private final RoundCap cap;
    private final RoundListener listener;
    private final Bits a;
    private final Bits b;
    // Not above the round cap, which is worked out only when a match gets this far.
    private long checkCapAt;

    Match(Channel channel, int[] nextState, RoundCap cap, RoundListener listener, Bits a, Bits b) {
        this.channel = channel;
        this.nextState = nextState;
        this.cap = cap;
        this.listener = listener;
        this.a = a;
        this.b = b;
        movesA = channel.moves(Side.A).size();
        movesB = channel.moves(Side.B).size();
        checkCapAt = cap.atLeast(Lengths.of(a, b));
    }

    /** Only what changes every round is in local variables: the compiler saves each of those around every call. */
    Outcome run(Protocol protocolA, Protocol protocolB) {
        int state = channel.start();
        long rounds = 0;
        // Whose code is running, so that an exception is blamed on the right side; null for the listener's.
        Side running = Side.A;
        try {
            Player playerA = protocolA.player(Side.A, a);
            running = Side.B;
            Player playerB = protocolB.player(Side.B, b);
            while (true) {
                running = Side.A;
                if (playerA.done()) {
                    running = Side.B;
                    if (playerB.done()) {
                        break;
                    }
                    return stoppedAlone(rounds, Side.A);
                }
                running = Side.B;
                if (playerB.done()) {
                    return stoppedAlone(rounds, Side.B);
                }
                if (rounds == checkCapAt) {
                    running = Side.A;
                    checkCapAt = cap.of(Lengths.of(a, b), protocolA.guarantee());
                    if (rounds == checkCapAt) {
                        return failed(rounds, Kind.ROUND_CAP, "the exchange was not over after " + rounds + " rounds");
                    }
                }
                running = Side.A;
                int moveA = playerA.move();
                running = Side.B;
                int moveB = playerB.move();
                if (moveA < 0 || moveA >= movesA) {
                    return noSuchMove(rounds, Side.A, moveA);
                }
                if (moveB < 0 || moveB >= movesB) {
                    return noSuchMove(rounds, Side.B, moveB);
                }
                rounds++;
                int next = nextState[(state * movesA + moveA) * movesB + moveB];
                running = null;
                listener.played(moveA, moveB, next);
                if (next == Channel.FORBIDDEN) {
                    return forbidden(rounds, state, moveA, moveB);
                }
                state = next;
                running = Side.A;
                playerA.observe(moveB);
                running = Side.B;
                playerB.observe(moveA);
            }
            running = Side.A;
            Optional<Failure> atA = checkReceived(playerA, Side.A, b);
            running = Side.B;
            Optional<Failure> atB = checkReceived(playerB, Side.B, a);
            running = Side.A;
            OptionalLong wrongAtA = wrongBits(playerA, b, atA.isEmpty());
            running = Side.B;
            OptionalLong wrongAtB = wrongBits(playerB, a, atB.isEmpty());
            return finish(
                    rounds,
                    atA,
                    atB,
                    wrongAtA.isPresent() && wrongAtB.isPresent()
                            ? OptionalLong.of(wrongAtA.getAsLong() + wrongAtB.getAsLong())
                            : OptionalLong.empty());
        } catch (OutOfMemoryError e) {
            // No fault of a player's, unless a watchdog saw it come from a plug-in and wrapped it.
            throw e;
        } catch (Throwable e) {
            if (running == null || e instanceof NoiseException) {
                throw e;
            }
            return e instanceof ImpossibleMoveException impossible
                    ? new Outcome.Failed(rounds, mismatch(running, impossible), false, OptionalLong.empty())
                    : failed(
                            rounds,
                            Kind.PLAYER_ERROR,
                            "after " + rounds + " rounds side " + running + " threw " + CodingException.describe(e));
        }
    }

    private static Optional<Failure> checkReceived(Player player, Side side, Bits sent) {
        try {
            Bits received = Objects.requireNonNull(player.received(), "received() returned null");
            return received.equals(sent) ? Optional.empty() : Optional.of(wrongMessage(side, received, sent));
        } catch (ImpossibleMoveException e) {
            return Optional.of(mismatch(side, e));
        }
    }

    /** A guess of another length counts as none. */
    private static OptionalLong wrongBits(Player player, Bits sent, boolean received) {
        Optional<Bits> guess = player.bestGuess().filter(bits -> bits.length() == sent.length());
        if (guess.isEmpty() || received) {
            return guess.isEmpty() ? OptionalLong.empty() : OptionalLong.of(0);
        }
        BitSet wrong = BitSet.valueOf(guess.get().toBytes());
        wrong.xor(BitSet.valueOf(sent.toBytes()));
        return OptionalLong.of(wrong.cardinality());
    }

    /** A side that says that it cannot decode must not hide a wrong message on the other. */
    private Outcome finish(long rounds, Optional<Failure> atA, Optional<Failure> atB, OptionalLong wrongBits) {
        Optional<Failure> worst = atA.filter(Match::isWrongMessage)
                .or(() -> atB.filter(Match::isWrongMessage))
                .or(() -> atA)
                .or(() -> atB);
        return worst.isPresent()
                ? new Outcome.Failed(rounds, worst.get(), true, wrongBits)
                : new Outcome.Delivered(rounds, b, a, wrongBits);
    }

    private static boolean isWrongMessage(Failure failure) {
        return failure.kind() == Kind.WRONG_MESSAGE;
    }

    private static Failure mismatch(Side side, ImpossibleMoveException e) {
        return new Failure(Kind.DETECTED_MISMATCH, "side " + side + " reports that " + e.getMessage());
    }

    private Outcome stoppedAlone(long rounds, Side side) {
        return failed(
                rounds,
                Kind.NOT_STOPPING_TOGETHER,
                "after " + rounds + " rounds side " + side + " was done and side " + side.peer() + " was not");
    }

    private Outcome noSuchMove(long rounds, Side side, int move) {
        return failed(
                rounds,
                Kind.PLAYER_ERROR,
                "in round " + (rounds + 1) + " side " + side + " played move number " + move
                        + ", which does not exist");
    }

    private Outcome forbidden(long rounds, int state, int moveA, int moveB) {
        return failed(
                rounds,
                Kind.FORBIDDEN_ROUND,
                "in round " + rounds + " the pair " + channel.moves(Side.A).get(moveA) + ", "
                        + channel.moves(Side.B).get(moveB) + " is forbidden in state "
                        + channel.states().get(state));
    }

    private static Failure wrongMessage(Side receiver, Bits received, Bits sent) {
        if (received.length() != sent.length()) {
            return new Failure(
                    Kind.WRONG_MESSAGE,
                    "side " + receiver + " received " + received.length() + " bits instead of " + sent.length());
        }
        int index = 0;
        while (received.get(index) == sent.get(index)) {
            index++;
        }
        return new Failure(
                Kind.WRONG_MESSAGE, "side " + receiver + " received a string that differs first at bit " + (index + 1));
    }

    private static Outcome failed(long rounds, Kind kind, String message) {
        return new Outcome.Failed(rounds, new Failure(kind, message), false, OptionalLong.empty());
    }
}
