package dev.deuce.testkit;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import java.util.ArrayList;
import java.util.List;

/**
 * The record of two players run against each other. It shares no code with the referee.
 *
 * @param movesA A's move in each round
 * @param movesB B's move in each round
 * @param receivedByA what A's player handed over
 * @param receivedByB what B's player handed over
 */
public record Duel(List<Integer> movesA, List<Integer> movesB, Bits receivedByA, Bits receivedByB) {
    /** Plays to the end, and fails unless both sides get there in the same round. */
    public static Duel play(Protocol protocol, Bits a, Bits b) {
        return play(protocol, a, b, (side, move, peerMove) -> peerMove);
    }

    private interface Hearing {
        int heard(Side side, int move, int peerMove);
    }

    private static Duel play(Protocol protocol, Bits a, Bits b, Hearing hearing) {
        Player playerA = protocol.player(Side.A, a);
        Player playerB = protocol.player(Side.B, b);
        List<Integer> movesA = new ArrayList<>();
        List<Integer> movesB = new ArrayList<>();
        long cap = 1000 + 100L * (a.length() + b.length());
        while (!playerA.done() && !playerB.done()) {
            if (movesA.size() == cap) {
                throw new AssertionError("not over after " + cap + " rounds");
            }
            int moveA = playerA.move();
            int moveB = playerB.move();
            playerA.observe(hearing.heard(Side.A, moveA, moveB));
            playerB.observe(hearing.heard(Side.B, moveB, moveA));
            movesA.add(moveA);
            movesB.add(moveB);
        }
        if (playerA.done() != playerB.done()) {
            throw new AssertionError("only one side is done after " + movesA.size() + " rounds");
        }
        return new Duel(movesA, movesB, playerA.received(), playerB.received());
    }

    /** Plays, and fails unless the channel allows every round and both messages arrive. */
    public static Duel checked(Channel channel, Protocol protocol, Bits a, Bits b) {
        Duel duel = play(protocol, a, b, channel::heard);
        int state = channel.start();
        for (int round = 0; round < duel.rounds(); round++) {
            state = channel.next(state, duel.movesA.get(round), duel.movesB.get(round));
            if (state == Channel.FORBIDDEN) {
                throw new AssertionError("round " + (round + 1) + " is forbidden for " + a + " and " + b);
            }
        }
        if (!duel.receivedByA.equals(b) || !duel.receivedByB.equals(a)) {
            throw new AssertionError(a + " and " + b + " arrived as " + duel.receivedByB + " and " + duel.receivedByA);
        }
        return duel;
    }

    /** Returns the number of rounds played. */
    public int rounds() {
        return movesA.size();
    }

    /** Returns a side's move in each round. */
    public List<Integer> moves(Side side) {
        return side == Side.A ? movesA : movesB;
    }
}
