package dev.deuce.simulator.sweep;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;

/**
 * Estimates the time left. The work of a trial is taken to grow with its bits, and the pace is that of the later half of
 * the run, since a JVM starts slowly.
 */
final class Forecast {
    /** What a trial costs apart from its rounds, in bits. */
    private static final int OVERHEAD = 100;

    private static final Duration WARM_UP = Duration.ofSeconds(3);

    private record Sample(long millis, double work) {}

    private final Deque<Sample> samples = new ArrayDeque<>();

    Optional<Duration> timeLeft(List<CellRun> runs, Duration elapsed) {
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
        return timeLeft(done, left, elapsed);
    }

    Optional<Duration> timeLeft(double done, double left, Duration elapsed) {
        long now = elapsed.toMillis();
        samples.add(new Sample(now, done));
        while (samples.element().millis() < now / 2) {
            samples.remove();
        }
        Sample then = samples.element();
        if (elapsed.compareTo(WARM_UP) < 0 || done == then.work()) {
            return Optional.empty();
        }
        return Optional.of(Duration.ofMillis((long) ((double) (now - then.millis()) * left / (done - then.work()))));
    }

    private static double bits(Cell cell) {
        return (double) (cell.stage().lengths().total() + OVERHEAD);
    }
}
