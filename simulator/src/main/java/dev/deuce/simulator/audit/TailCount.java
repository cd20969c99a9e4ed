package dev.deuce.simulator.audit;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Walk;
import java.util.ArrayDeque;
import java.util.Deque;

/** Counts slow pairs of messages by following every transcript. There is at most one for each pair. */
final class TailCount {
    private TailCount() {}

    static long unfinishedAfter(long rounds, Walk start, Channel channel) {
        long unfinished = 0;
        Deque<Walk> pending = new ArrayDeque<>();
        pending.push(start);
        while (!pending.isEmpty()) {
            Walk walk = pending.pop();
            if (walk.done()) {
                continue;
            }
            if (walk.rounds() >= rounds) {
                unfinished += Math.round(StrictMath.pow(2, walk.bitsLeft(Side.A) + walk.bitsLeft(Side.B)));
            } else {
                branch(walk, channel, pending);
            }
        }
        return unfinished;
    }

    private static void branch(Walk walk, Channel channel, Deque<Walk> pending) {
        for (int a = 0; a < channel.moves(Side.A).size(); a++) {
            if (walk.share(Side.A, a) == 0) {
                continue;
            }
            for (int b = 0; b < channel.moves(Side.B).size(); b++) {
                if (walk.share(Side.B, b) > 0) {
                    Walk next = walk.fork();
                    next.advance(a, b);
                    pending.push(next);
                }
            }
        }
    }
}
