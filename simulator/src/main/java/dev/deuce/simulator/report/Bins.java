package dev.deuce.simulator.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;

/** A histogram in a few bars. Each bar spans the same whole number of rounds, or some would stand out falsely. */
record Bins(long first, long width, List<Long> counts) {
    static final int MOST = 30;

    static Bins of(SortedMap<Long, Long> histogram) {
        long first = histogram.firstKey();
        long range = histogram.lastKey() - first;
        long width = range / MOST + 1;
        List<Long> counts = new ArrayList<>(Collections.nCopies((int) (range / width) + 1, 0L));
        histogram.forEach((rounds, trials) -> {
            int bar = (int) ((rounds - first) / width);
            counts.set(bar, counts.get(bar) + trials);
        });
        return new Bins(first, width, List.copyOf(counts));
    }
}
