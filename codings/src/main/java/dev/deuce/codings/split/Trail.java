package dev.deuce.codings.split;

import dev.deuce.core.coding.Bits;
import org.jspecify.annotations.Nullable;

/** One side's candidates along a walk. Forks share their past, so a copy takes constant time. */
final class Trail extends Candidates {
    private record Settled(long low, int unread, @Nullable Settled earlier) {}

    private final int length;
    private long low;
    private @Nullable Settled settled;

    Trail(int length) {
        super(length);
        this.length = length;
    }

    Trail(Trail original) {
        super(original);
        length = original.length;
        low = original.low;
        settled = original.settled;
    }

    void narrow(Weights weights, int move) {
        low += weights.edge(range, move);
        range = weights.part(range, move);
        if (range < AMPLE && unread > 0) {
            settled = new Settled(low, unread, settled);
            low = 0;
            int shift = refill(range, unread);
            set(range << shift, unread - shift);
        }
    }

    Bits firstCandidate() {
        MessageSum sum = new MessageSum(length);
        sum.add(low, unread);
        for (Settled term = settled; term != null; term = term.earlier()) {
            sum.add(term.low(), term.unread());
        }
        return sum.toBits();
    }
}
