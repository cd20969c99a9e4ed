package dev.deuce.codings.split;

import dev.deuce.codings.interval.Interval;

/** What a rule may see of an interval. */
record Candidates(Interval interval) implements Amount {
    @Override
    public boolean finished() {
        return interval.finished();
    }

    @Override
    public long log2() {
        return interval.log2();
    }

    @Override
    public int compareTo(Amount other) {
        return Long.signum(interval.excessOver(((Candidates) other).interval));
    }
}
