package dev.deuce.simulator.sweep;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Estimates the time left by linear extrapolation, taking the work of a trial to grow with its bits. */
final class TimeEstimate {
    /** What a trial costs apart from its rounds, in bits. */
    private static final int OVERHEAD = 100;

    /** A JVM starts slowly, so an earlier estimate would be far too long. */
    private static final Duration WARM_UP = Duration.ofSeconds(3);

    /**
     * The work of one cell.
     *
     * @param bits the bits of both messages
     * @param played its trials in this run
     * @param trials its trials so far, in any run
     * @param expected its trials in the end, as far as it can tell
     */
    record Work(long bits, long played, long trials, double expected) {
        double cost() {
            return (double) (bits + OVERHEAD);
        }
    }

    private TimeEstimate() {}

    static Optional<Duration> timeLeft(List<Work> cells, long mostTrials, Duration elapsed) {
        // The variance of the rounds, and so the trials that a precision needs, grows with the bits as well.
        double trialsPerBit = cells.stream()
                .filter(cell -> cell.trials > 0)
                .mapToDouble(cell -> cell.expected / cell.cost())
                .average()
                .orElse(0);
        double done = 0;
        double left = 0;
        for (Work cell : cells) {
            double guess = cell.trials == 0 && cell.expected > 0 ? trialsPerBit * cell.cost() : 0;
            double trials = Math.min((double) mostTrials, Math.max(cell.expected, guess));
            done += cell.cost() * (double) cell.played;
            left += cell.cost() * Math.max(0, trials - (double) cell.trials);
        }
        return done == 0 || elapsed.compareTo(WARM_UP) < 0
                ? Optional.empty()
                : Optional.of(Duration.ofMillis((long) ((double) elapsed.toMillis() * left / done)));
    }
}
