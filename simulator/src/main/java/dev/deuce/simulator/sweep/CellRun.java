package dev.deuce.simulator.sweep;

import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Protocol;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.experiment.Tally;
import dev.deuce.simulator.experiment.Trial;
import dev.deuce.simulator.experiment.trials.TrialRunner;
import dev.deuce.simulator.match.Disturbance;
import dev.deuce.simulator.match.Failure;
import dev.deuce.simulator.match.Outcome;
import dev.deuce.simulator.match.Referee;
import dev.deuce.simulator.plugin.guard.CodingException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Takes a cell from what was saved of it to its row of the table. One thread runs it, while another may ask how far it
 * is and save that. Writes hold this object's lock, so an older one never replaces a newer.
 */
final class CellRun {
    private final Cell cell;
    private final SweepFolder folder;
    private final StoppingRule stopping;
    private final Optional<SavedCell> partial;
    private final boolean reused;

    // The counts have a lock of their own, so that trials need not wait for the disk.
    private final Object counts = new Object();
    private Tally tally = new Tally();
    private long cappedWithoutNoise;

    private volatile long resumedAt;
    private volatile long trials;
    private volatile ResultRow row;
    private Results.Row prepared;
    private Optional<String> fingerprint = Optional.empty();
    private long savedTrials;
    private boolean stopped;

    @FunctionalInterface
    interface Loader {
        Optional<SavedCell> load(Cell cell) throws IOException;
    }

    private record Played(Outcome outcome, boolean cappedWithoutNoise) {}

    private CellRun(Cell cell, SweepFolder folder, Optional<SavedCell> file) {
        this.cell = cell;
        this.folder = folder;
        stopping = cell.shared().stopping();
        prepared = new Results.Row(
                cell.coding().name(), OptionalLong.empty(), new Tally(), false, OptionalLong.empty(), List.of());
        Optional<SavedCell> saved = file.filter(found -> !cell.retries(found.comparison()));
        partial = saved.filter(found -> found.comparison().results().partial());
        reused = saved.isPresent() && partial.isEmpty();
        row = reused ? ResultRow.finished(cell, saved.orElseThrow()) : ResultRow.pending(cell);
        startFrom(partial);
    }

    /** Reads what the folder holds of a cell. That may prepare its coding, to see whether it still plays as it did. */
    static CellRun open(Cell cell, SweepFolder folder, Loader loader) throws IOException {
        Optional<SavedCell> first = loader.load(cell);
        Cell current = first.map(saved -> StaleCells.current(cell, saved)).orElse(cell);
        return new CellRun(current, folder, current.protocol().isEmpty() ? first : loader.load(current));
    }

    Cell cell() {
        return cell;
    }

    ResultRow row() {
        return row;
    }

    boolean finished() {
        return row.status() != Sweep.Status.PENDING;
    }

    /** Returns the trials of this run alone. */
    long played() {
        return trials - resumedAt;
    }

    TimeEstimate.Work work() {
        double expected = finished() ? (double) trials : stopping.expected(snapshot());
        return new TimeEstimate.Work(cell.lengths().total(), played(), trials, expected);
    }

    Sweep.Ending ending() {
        return new Sweep.Ending(
                cell.toString(),
                row.status(),
                row.reason(),
                reused,
                row.imprecise(),
                row.shortOfFailures(),
                !reused && cell.protocol().isPresent());
    }

    /** Prepares the coding, plays the trials that are missing, and saves the cell. */
    CellRun run(TrialRunner runner) throws IOException {
        save(play(runner));
        return this;
    }

    /** Saves the trials so far, if some are new. */
    synchronized void savePartial() throws IOException {
        if (!finished() && trials > savedTrials) {
            SavedCell counted = results(stopping.most());
            savedTrials = counted.comparison().results().completed();
            if (folder.peek(cell).filter(there -> isAhead(there, counted)).isEmpty()) {
                save(counted);
            }
        }
    }

    /** Tells whether another process that was given this cell has saved more of it. */
    private boolean isAhead(SavedCell there, SavedCell here) {
        Results results = there.comparison().results();
        return results.partial()
                ? results.completed() > here.comparison().results().completed()
                        && there.canContinue(here.comparison().settings(), fingerprint)
                : !cell.retries(there.comparison());
    }

    /** Waits for a write in progress, and allows no more. */
    synchronized void stop() {
        stopped = true;
    }

    private SavedCell play(TrialRunner runner) {
        PreparedCell today;
        Settings settings;
        try {
            today = PreparedCell.of(cell);
            settings = cell.settings(today.guarantee());
            begin(settings, today.emptyRow(cell.coding().coding(), settings), today.fingerprint());
        } catch (DeclinedException e) {
            return cell.declined(String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            return cell.broken(e instanceof CodingException failure ? failure.reason() : e.toString());
        }
        Referee referee = settings.referee();
        try {
            while (!stopping.enough(snapshot())) {
                runner.play(
                        today.watchdog(),
                        trials,
                        stopping.nextLook(trials),
                        number -> play(settings.trial(number), referee, today.protocol()),
                        this::count);
            }
            return results(trials);
        } catch (CodingException hung) {
            // The trial's number is not saved, since which of several hangs comes first depends on the threads.
            return cell.broken(hung.reason());
        }
    }

    /** A noisy trial that reaches the round cap is played again without noise, to tell which of the two is to blame. */
    private Played play(Trial trial, Referee referee, Protocol protocol) {
        Outcome outcome = TrialRunner.withoutMessages(trial.play(referee, protocol));
        return new Played(
                outcome,
                cell.noise().present()
                        && capped(outcome)
                        && capped(new Trial(trial.a(), trial.b(), trial.whitening(), Disturbance.NONE)
                                .play(referee, protocol)));
    }

    private static boolean capped(Outcome outcome) {
        return outcome instanceof Outcome.Failed failed && failed.failure().kind() == Failure.Kind.ROUND_CAP;
    }

    private synchronized void begin(Settings settings, Results.Row empty, Optional<String> current) {
        prepared = empty;
        fingerprint = current;
        startFrom(partial.filter(saved -> saved.canContinue(settings, current)));
    }

    private synchronized void startFrom(Optional<SavedCell> earlier) {
        synchronized (counts) {
            tally = new Tally();
            earlier.ifPresent(saved -> saved.comparison().results().rows().forEach(old -> tally.addAll(old.tally())));
            cappedWithoutNoise =
                    earlier.map(saved -> saved.cappedWithoutNoise().orElse(0)).orElse(0L);
            resumedAt = tally.trials();
            savedTrials = resumedAt;
            trials = resumedAt;
        }
    }

    private void count(Played played, long number) {
        synchronized (counts) {
            tally.add(number, played.outcome());
            cappedWithoutNoise += played.cappedWithoutNoise() ? 1 : 0;
            trials = number + 1;
        }
    }

    private Tally snapshot() {
        synchronized (counts) {
            Tally copy = new Tally();
            copy.addAll(tally);
            return copy;
        }
    }

    private synchronized SavedCell results(long requested) {
        Results.Row counted;
        long capped;
        synchronized (counts) {
            counted = prepared.withTally(tally);
            capped = cappedWithoutNoise;
        }
        return new SavedCell(cell.saved(requested, counted), fingerprint, OptionalLong.of(capped));
    }

    private synchronized void save(SavedCell saved) throws IOException {
        if (!stopped) {
            folder.save(cell, saved);
            row = saved.comparison().results().partial() ? row : ResultRow.finished(cell, saved);
        }
    }
}
