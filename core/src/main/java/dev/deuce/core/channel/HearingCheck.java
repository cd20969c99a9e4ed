package dev.deuce.core.channel;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** Checks that each side can follow the state from its own move and what it hears. */
final class HearingCheck {
    private HearingCheck() {}

    /**
     * Tells whether, in some state that play reaches, two allowed moves of the peer sound alike.
     *
     * @throws IllegalArgumentException if two such moves lead to different states
     */
    static boolean hidesMoves(Channel channel) {
        boolean hides = false;
        BitSet reached = new BitSet();
        reached.set(channel.start());
        for (Deque<Integer> pending = new ArrayDeque<>(List.of(channel.start())); !pending.isEmpty(); ) {
            int state = pending.remove();
            for (Side side : Side.values()) {
                for (int move = 0; move < channel.moves(side).size(); move++) {
                    hides |= hidesMoves(channel, state, side, move);
                }
            }
            for (int next : channel.successors(state)) {
                if (!reached.get(next)) {
                    reached.set(next);
                    pending.add(next);
                }
            }
        }
        return hides;
    }

    private static boolean hidesMoves(Channel channel, int state, Side side, int move) {
        int[] firstWithSignal = new int[channel.signals(side).size()];
        Arrays.fill(firstWithSignal, -1);
        boolean hides = false;
        for (int peerMove = 0; peerMove < channel.moves(side.peer()).size(); peerMove++) {
            int next = channel.next(state, side, move, peerMove);
            if (next == Channel.FORBIDDEN) {
                continue;
            }
            int signal = channel.heard(side, move, peerMove);
            int first = firstWithSignal[signal];
            if (first < 0) {
                firstWithSignal[signal] = peerMove;
            } else if (channel.next(state, side, move, first) == next) {
                hides = true;
            } else {
                throw new IllegalArgumentException("side " + side + " could lose track of the state: in '"
                        + channel.states().get(state) + "' it hears '"
                        + channel.signals(side).get(signal) + "' both after "
                        + round(channel, state, side, move, first) + ", and after "
                        + round(channel, state, side, move, peerMove));
            }
        }
        return hides;
    }

    private static String round(Channel channel, int state, Side side, int move, int peerMove) {
        int a = side == Side.A ? move : peerMove;
        int b = side == Side.A ? peerMove : move;
        return "the pair " + channel.moves(Side.A).get(a) + ", "
                + channel.moves(Side.B).get(b) + ", which leads to '"
                + channel.states().get(channel.next(state, a, b)) + "'";
    }
}
