package dev.deuce.core.game.heaps;

/**
 * The values of a parameter that are scanned.
 *
 * @param beyond what lies past the last one
 * @param gap the largest factor between one member of a set and the next, as far as the rules suggest
 */
record Axis(Variable parameter, long from, long to, Beyond beyond, long gap) {
    enum Beyond {
        /** The game is over there. */
        NOTHING,
        /** More starts, which the user left out. */
        LEFT_OUT,
        /** Starts without end. */
        ENDLESS
    }

    /** Tries one value of a parameter. */
    @FunctionalInterface
    interface Probe {
        enum Finding {
            START,
            NO_START,
            OVERFLOW
        }

        Finding at(long value);
    }

    /** So many values in a row tell whether a game goes on, even if its end depends on a remainder. */
    private static final int WINDOW = 64;

    private static final int LAST_PROBE = 61;
    private static final long LEAST_SCAN = 1000;

    /** Takes a range as given. */
    static Axis given(Fit fit, Range range, Probe probe) {
        long to = range.to().orElseThrow();
        boolean more = anyFrom(to + 1, probe);
        return new Axis(
                Variable.valueOf(range.parameter()),
                range.from(),
                to,
                more ? Beyond.LEFT_OUT : Beyond.NOTHING,
                gap(fit));
    }

    /**
     * Finds the last value at which a game is not over. Doubling tells an endless game from one that ends, and a scan
     * from well past the numbers in its rules finds where.
     */
    static Axis open(Fit fit, Variable parameter, long from, Probe probe) {
        long scale = Math.min(fit.scale.number(), Grid.MAX_STARTS);
        long reach = 0;
        boolean endless = false;
        for (int power = 0; power <= LAST_PROBE && probe.at(from + (1L << power)) != Probe.Finding.OVERFLOW; power++) {
            endless = anyFrom(from + (1L << power), probe);
            reach = endless ? 1L << power : reach;
        }
        if (endless) {
            return new Axis(parameter, from, from - 1 + endlessScan(fit, scale), Beyond.ENDLESS, gap(fit));
        }
        long to = from + Math.min(Grid.MAX_STARTS, Math.max(LEAST_SCAN, Math.max(2 * reach + WINDOW, 4 * scale)));
        while (to > from && probe.at(to) != Probe.Finding.START) {
            to--;
        }
        return new Axis(parameter, from, to, Beyond.NOTHING, gap(fit));
    }

    long size() {
        return to - from + 1;
    }

    Range range() {
        return Range.of(parameter.text, from, to);
    }

    boolean isNearEnd(long value) {
        return beyond != Beyond.NOTHING && value > to / gap;
    }

    private static long gap(Fit fit) {
        return 2 * Math.max(2, fit.scale.divisor());
    }

    /** Far enough for two dividing moves of the winner, and a gap after that. */
    private static long endlessScan(Fit fit, long scale) {
        if (fit.rulesVary || fit.parameters.size() > 1) {
            return Math.min(Math.max(100, 10 * scale), 1000);
        }
        double reach = Math.max(50, 2.5 * StrictMath.pow((double) fit.scale.divisor(), 3));
        return (long) Math.min(Math.max((double) LEAST_SCAN, reach * (double) scale), 10_000_000);
    }

    private static boolean anyFrom(long first, Probe probe) {
        for (long value = first; value - first < WINDOW; value++) {
            if (probe.at(value) == Probe.Finding.START) {
                return true;
            }
        }
        return false;
    }
}
