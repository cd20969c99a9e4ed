package dev.deuce.simulator.sweep;

import dev.deuce.core.coding.DeclinedException;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Tally;
import dev.deuce.simulator.match.CodingException;
import dev.deuce.simulator.results.SavedComparison;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A cell on its way from what was saved to its line of the table. Only the scheduler's thread calls it. */
final class CellRun {
    private static final long SAVE_NANOS = 1_000_000_000;

    private final Cell cell;
    private final Folder folder;
    private final Trials trials;
    private final long resumedAt;
    private @Nullable Bench bench;
    private @Nullable SavedComparison outcome;
    private Line line;
    private boolean begun;
    private boolean saving;
    private long savedTrials;
    private long savedAt;

    CellRun(Cell cell, Folder folder) throws IOException {
        this.cell = cell;
        this.folder = folder;
        Optional<SavedComparison> saved = folder.load(cell).filter(found -> !cell.retries(found));
        Optional<Results> part = saved.map(SavedComparison::results).filter(Results::partial);
        line = saved.isPresent() && part.isEmpty() ? Line.finished(cell, saved.get()) : Line.pending(cell);
        trials = new Trials(
                cell.terms().stopping(),
                part.flatMap(results -> results.rows().stream().findFirst())
                        .map(Results.Row::tally)
                        .orElseGet(Tally::new));
        resumedAt = trials.done();
        savedTrials = resumedAt;
    }

    Line line() {
        return line;
    }

    boolean finished() {
        return line.status() != Status.PENDING;
    }

    /** Tells whether no more trials are wanted. */
    boolean decided() {
        return outcome != null || finished();
    }

    /** The trials of this run alone. */
    long played() {
        return trials.done() - resumedAt;
    }

    long trials() {
        return trials.done();
    }

    double expectedTrials() {
        return decided() ? (double) trials.done() : cell.terms().stopping().expected(trials.counted());
    }

    Sweep.Ending ending() {
        return new Sweep.Ending(cell.toString(), line.status(), line.reason(), !begun, line.imprecise());
    }

    /** Returns work that can start now. Saves follow one another, so an older one never replaces a newer. */
    Optional<Step> next() {
        if (outcome != null) {
            return saving ? Optional.empty() : Optional.of(save(outcome));
        }
        if (bench == null) {
            return begun ? Optional.empty() : Optional.of(prepare());
        }
        Bench ready = bench;
        if (!saving && trials.done() > savedTrials && System.nanoTime() - savedAt >= SAVE_NANOS) {
            return Optional.of(save(counted(ready, cell.terms().stopping().most())));
        }
        return trials.deal().map(batch -> play(ready, batch));
    }

    private Step prepare() {
        begun = true;
        return new Step(false, () -> {
            try {
                Bench prepared = Bench.prepare(cell);
                return () -> {
                    bench = prepared;
                    savedAt = System.nanoTime();
                };
            } catch (DeclinedException e) {
                return () -> end(absent(
                        List.of(new Results.Absent(cell.coding().name(), String.valueOf(e.getMessage()))), List.of()));
            } catch (CodingException e) {
                return () -> broke(e.reason());
            } catch (RuntimeException e) {
                return () -> broke(e.toString());
            }
        });
    }

    private Step play(Bench ready, Trials.Batch batch) {
        return new Step(true, () -> {
            long start = System.nanoTime();
            try {
                Tally tally = ready.play(batch.from(), batch.to());
                long nanos = System.nanoTime() - start;
                return () -> {
                    trials.take(batch, tally, nanos);
                    if (trials.enough()) {
                        end(counted(ready, trials.done()));
                    }
                };
            } catch (CodingException e) {
                return () -> broke(e.reason());
            }
        });
    }

    private Step save(SavedComparison saved) {
        saving = true;
        savedTrials = trials.done();
        return new Step(false, () -> {
            folder.save(cell, saved);
            Line after = saved.results().partial() ? Line.pending(cell) : Line.finished(cell, saved);
            return () -> {
                line = after;
                saving = false;
                savedAt = System.nanoTime();
                outcome = finished() ? null : outcome;
            };
        });
    }

    private SavedComparison counted(Bench ready, long requested) {
        Results.Row row = new Results.Row(cell.coding().name(), ready.guarantee(), trials.counted());
        return cell.saved(requested, trials.done(), List.of(row), List.of(), List.of());
    }

    private SavedComparison absent(List<Results.Absent> skipped, List<Results.Absent> errors) {
        long most = cell.terms().stopping().most();
        return cell.saved(most, most, List.of(), skipped, errors);
    }

    /** The trial in which it hung is left out, since which of several hangs comes first depends on the threads. */
    private void broke(String reason) {
        end(absent(List.of(), List.of(new Results.Absent(cell.coding().name(), reason))));
    }

    private void end(SavedComparison last) {
        if (!decided()) {
            outcome = last;
            bench = null;
        }
    }
}
