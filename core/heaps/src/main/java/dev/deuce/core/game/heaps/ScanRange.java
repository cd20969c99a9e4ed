package dev.deuce.core.game.heaps;

import dev.deuce.core.game.heaps.expression.Variable;
import java.util.function.LongFunction;
import java.util.stream.LongStream;

/** The values of a parameter that are scanned, and what lies past the last of them. */
record ScanRange(Variable parameter, long from, long to, Beyond beyond) {
    enum Beyond {
        /** The game is over there. */
        NOTHING,
        /** More starts, which the user left out. */
        LEFT_OUT,
        /** Starts without end. */
        ENDLESS
    }

    /** What one value of the parameter gives. */
    enum Probe {
        START,
        NO_START,
        OVERFLOW
    }

    /** So many values in a row tell whether a game goes on, even if its end depends on a remainder. */
    private static final int WINDOW = 64;

    private static final int LAST_PROBE = 61;
    private static final long LEAST_SCAN = 1000;

    /**
     * Takes a range as given, or else finds the last value at which the game is not over. An exponential search tells an
     * endless game from one that ends, and a scan down from well past the constants in its rules finds where.
     */
    static ScanRange of(CheckedGame checked, Range range, LongFunction<Probe> probe) {
        Variable parameter = Variable.valueOf(range.parameter());
        long from = range.from();
        if (range.to().isPresent()) {
            long to = range.to().getAsLong();
            return new ScanRange(parameter, from, to, anyFrom(to + 1, probe) ? Beyond.LEFT_OUT : Beyond.NOTHING);
        }
        long constant = Math.min(checked.magnitudes.number(), StartGrid.MAX_STARTS);
        long reach = 0;
        boolean endless = false;
        for (int power = 0; power <= LAST_PROBE && probe.apply(from + (1L << power)) != Probe.OVERFLOW; power++) {
            endless = anyFrom(from + (1L << power), probe);
            reach = endless ? 1L << power : reach;
        }
        if (endless) {
            long scan = endlessScan(checked, constant);
            // The constants of sqrt(sum)<=100 or sum<=10^8 do not show, or the scan does not reach, where the game
            // begins.
            long first = checked.parameters.size() == 1 ? firstStart(from, probe) : from;
            return first - from <= scan / 2
                    ? new ScanRange(parameter, from, from - 1 + scan, Beyond.ENDLESS)
                    : new ScanRange(
                            parameter,
                            first,
                            first - 1 + endlessScan(checked, Math.max(constant, first)),
                            Beyond.ENDLESS);
        }
        long to =
                from + Math.min(StartGrid.MAX_STARTS, Math.max(LEAST_SCAN, Math.max(2 * reach + WINDOW, 4 * constant)));
        while (to > from && probe.apply(to) != Probe.START) {
            to--;
        }
        return new ScanRange(parameter, from, to, Beyond.NOTHING);
    }

    long size() {
        return to - from + 1;
    }

    Range range() {
        return Range.of(parameter.text, from, to);
    }

    /**
     * How many values to scan in an endless game: 50 times the largest number in the rules, or {@code 2.5 d^3} times for
     * a largest divisor {@code d} if that is more. That covers a win by two dividing moves, with a margin. Two
     * parameters, or one inside the rules, cost far more, and get 10 times. {@link StartGrid#isNearEnd} decides whether
     * an answer comes with a warning that the scan may have been too short.
     */
    private static long endlessScan(CheckedGame checked, long constant) {
        if (checked.rulesVary || checked.parameters.size() > 1) {
            return Math.min(Math.max(100, 10 * constant), 1000);
        }
        double reach = Math.max(50, 2.5 * Math.pow((double) checked.magnitudes.divisor(), 3));
        return (long) Math.min(Math.max((double) LEAST_SCAN, reach * (double) constant), 10_000_000);
    }

    /** Finds by doubling and bisection where an endless game begins, within a window. */
    private static long firstStart(long from, LongFunction<Probe> probe) {
        long low = 0;
        long high = 0;
        while (!anyFrom(from + high, probe)) {
            low = high + 1;
            high = Math.max(1, 2 * high);
        }
        while (low < high) {
            long middle = (low + high) / 2;
            if (anyFrom(from + middle, probe)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return from + high;
    }

    private static boolean anyFrom(long first, LongFunction<Probe> probe) {
        return LongStream.range(first, first + WINDOW).anyMatch(value -> probe.apply(value) == Probe.START);
    }
}
