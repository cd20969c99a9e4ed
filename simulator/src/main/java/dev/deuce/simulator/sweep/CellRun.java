package dev.deuce.simulator.sweep;

import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Protocol;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.experiment.Tally;
import dev.deuce.simulator.internal.trials.TrialRunner;
import dev.deuce.simulator.match.CodingException;
import dev.deuce.simulator.match.Outcome;
import dev.deuce.simulator.match.Referee;
import dev.deuce.simulator.match.Watchdog;
import dev.deuce.simulator.results.SavedComparison;
import java.io.IOException;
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
    private final boolean reused;
    private final long resumedAt;
    // Has a lock of its own, so that trials need not wait for the disk.
    private final Tally tally = new Tally();
    private volatile long trials;
    private volatile ResultRow row;
    private volatile Results.Row prepared;
    private long savedTrials;
    private boolean stopped;

    CellRun(Cell cell, SweepFolder folder) throws IOException {
        this.cell = cell;
        this.folder = folder;
        stopping = cell.shared().stopping();
        prepared = new Results.Row(cell.coding().name(), OptionalLong.empty(), new Tally());
        Optional<SavedComparison> saved = folder.load(cell).filter(found -> !cell.retries(found));
        Optional<Results> partial = saved.map(SavedComparison::results).filter(Results::partial);
        partial.ifPresent(results -> results.rows().forEach(earlier -> tally.addAll(earlier.tally())));
        reused = saved.isPresent() && partial.isEmpty();
        row = reused ? ResultRow.finished(cell, saved.orElseThrow()) : ResultRow.pending(cell);
        resumedAt = tally.trials();
        savedTrials = resumedAt;
        trials = resumedAt;
    }

    ResultRow row() {
        return row;
    }

    boolean finished() {
        return row.status() != Status.PENDING;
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
        return new Sweep.Ending(cell.toString(), row.status(), row.reason(), reused, row.imprecise());
    }

    /** Prepares the coding, plays the trials that are missing, and saves the cell. */
    CellRun run(TrialRunner runner) throws IOException {
        save(play(runner));
        return this;
    }

    /** Saves the trials so far, if some are new. */
    synchronized void savePartial() throws IOException {
        if (!finished() && trials > savedTrials) {
            Tally counted = snapshot();
            savedTrials = counted.trials();
            save(results(counted, stopping.most()));
        }
    }

    /** Waits for a write in progress, and allows no more. */
    synchronized void stop() {
        stopped = true;
    }

    private SavedComparison play(TrialRunner runner) {
        Settings settings = cell.settings();
        Watchdog watchdog = cell.shared().newWatchdog();
        Protocol protocol;
        try {
            protocol = watchdog.run(
                    () -> watchdog.watch(cell.coding().coding()).prepare(settings.channel(), settings.lengths()));
            prepared = Results.Row.of(cell.coding().coding(), watchdog.run(protocol::guarantee), settings);
        } catch (DeclinedException e) {
            return cell.declined(String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            return cell.broken(e instanceof CodingException failure ? failure.reason() : e.toString());
        }
        Referee referee = settings.referee();
        try {
            while (!stopping.enough(snapshot())) {
                runner.play(
                        watchdog,
                        trials,
                        stopping.nextLook(trials),
                        number -> TrialRunner.withoutMessages(
                                settings.trial(number).play(referee, protocol)),
                        this::count);
            }
            return results(snapshot(), trials);
        } catch (CodingException hung) {
            // The trial's number is not saved, since which of several hangs comes first depends on the threads.
            return cell.broken(hung.reason());
        }
    }

    private void count(Outcome outcome, long number) {
        synchronized (tally) {
            tally.add(number, outcome);
            trials = number + 1;
        }
    }

    private Tally snapshot() {
        synchronized (tally) {
            Tally copy = new Tally();
            copy.addAll(tally);
            return copy;
        }
    }

    private SavedComparison results(Tally counted, long requested) {
        return cell.saved(requested, prepared.withTally(counted));
    }

    private synchronized void save(SavedComparison saved) throws IOException {
        if (!stopped) {
            folder.save(cell, saved);
            row = saved.results().partial() ? row : ResultRow.finished(cell, saved);
        }
    }
}
