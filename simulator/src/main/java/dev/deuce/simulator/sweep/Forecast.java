package dev.deuce.simulator.sweep;

import java.time.Duration;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;

/** Estimates the time left from the work done so far. The work of a trial is taken to grow with its bits. */
final class Forecast {
    /** What a trial costs apart from its rounds, in bits. */
    private static final int OVERHEAD = 100;

    private Forecast() {}

    static Optional<Duration> timeLeft(List<CellRun> runs, Duration elapsed) {
        double done = 0;
        double left = 0;
        // The variance of the rounds, and so the trials that a precision needs, grows with the bits as well.
        DoubleSummaryStatistics trialsPerBit = new DoubleSummaryStatistics();
        List<Cell> unbegun = new ArrayList<>();
        for (CellRun run : runs) {
            Cell cell = run.line().cell();
            done += bits(cell) * (double) run.played();
            if (run.trials() > 0) {
                double trials = run.expectedTrials();
                trialsPerBit.accept(trials / bits(cell));
                left += bits(cell) * Math.max(0, trials - (double) run.trials());
            } else if (!run.decided()) {
                unbegun.add(cell);
            }
        }
        for (Cell cell : unbegun) {
            Stopping stopping = cell.terms().stopping();
            double guess = Math.max((double) stopping.nextLook(0), trialsPerBit.getAverage() * bits(cell));
            left += bits(cell) * Math.min((double) stopping.most(), guess);
        }
        return done == 0
                ? Optional.empty()
                : Optional.of(Duration.ofMillis((long) ((double) elapsed.toMillis() * left / done)));
    }

    private static double bits(Cell cell) {
        return (double) (cell.stage().lengths().total() + OVERHEAD);
    }
}
