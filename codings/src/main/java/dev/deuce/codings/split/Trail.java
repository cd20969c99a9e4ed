package dev.deuce.codings.split;

import dev.deuce.core.coding.Bits;
import org.jspecify.annotations.Nullable;

/** The lower ends of one side's parts along a walk. Forks share their past, so a copy takes constant time. */
final class Trail {
    private record Settled(long low, int unread, @Nullable Settled earlier) {}

    private final int length;
    private long low;
    private @Nullable Settled settled;

    Trail(int length) {
        this.length = length;
    }

    Trail(Trail original) {
        length = original.length;
        low = original.low;
        settled = original.settled;
    }

    /** Narrows the candidates to the part of a move. */
    void narrow(Candidates left, Weights weights, int move, long part) {
        low += weights.edge(left.range(), move);
        if (left.narrowTo(part)) {
            settled = new Settled(low, left.unread(), settled);
            low = 0;
            left.refill();
        }
    }

    Bits firstCandidate(Candidates left) {
        MessageSum sum = new MessageSum(length);
        sum.add(low, left.unread());
        for (Settled term = settled; term != null; term = term.earlier()) {
            sum.add(term.low(), term.unread());
        }
        return sum.toBits();
    }
}
