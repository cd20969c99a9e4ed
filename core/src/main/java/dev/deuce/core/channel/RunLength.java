package dev.deuce.core.channel;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Run-length-limited sequences from A alone. A state is the number of zeros since the last one. */
final class RunLength {
    private static final int LONGEST_RUN = Channel.MAX_STATES - 1;

    private RunLength() {}

    /** At least {@code d} and at most {@code k} zeros between two ones. */
    static Channel bounded(int d, int k) {
        checkRun("d", d);
        checkRun("k", k);
        if (k < d) {
            throw new IllegalArgumentException("rll: k, the most zeros between two ones, must be at least d, the"
                    + " fewest; got d=" + d + ", k=" + k);
        }
        return runs("rll:d=" + d + ",k=" + k, d, counts(k + 1)).build();
    }

    /** At least {@code d} zeros between two ones. The last state stands for all runs that are long enough. */
    static Channel unbounded(int d) {
        checkRun("d", d);
        String enough = d + "+";
        List<String> states = new ArrayList<>(counts(d));
        states.add(enough);
        return runs("rll:d=" + d, d, states).allow(enough, "0", "-", enough).build();
    }

    private static ChannelBuilder runs(String name, int d, List<String> states) {
        ChannelBuilder builder = Channel.builder(name, List.of("0", "1"), List.of("-"), states);
        for (int zeros = 0; zeros < states.size(); zeros++) {
            if (zeros + 1 < states.size()) {
                builder.allow(states.get(zeros), "0", "-", states.get(zeros + 1));
            }
            if (zeros >= d) {
                builder.allow(states.get(zeros), "1", "-", states.get(0));
            }
        }
        return builder;
    }

    private static List<String> counts(int end) {
        return IntStream.range(0, end).mapToObj(Integer::toString).toList();
    }

    private static void checkRun(String key, int zeros) {
        if (zeros < 0 || zeros > LONGEST_RUN) {
            throw new IllegalArgumentException("rll: " + key + " must be from 0 to " + LONGEST_RUN + ", not " + zeros);
        }
    }
}
