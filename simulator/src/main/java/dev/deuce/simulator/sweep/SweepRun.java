package dev.deuce.simulator.sweep;

import dev.deuce.simulator.experiment.trials.TrialRunner;
import dev.deuce.simulator.plugin.guard.Tasks;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * One process's work in a sweep's folder: it opens the cells, plays its share of them, and saves as it goes.
 *
 * @param kept the settings, with the folder's own seed
 */
record SweepRun(SweepFolder folder, SweepSettings kept, Consumer<Sweep.Progress> listener) {
    // The listener is told at each tick, and the others happen every so many ticks.
    private static final long TICK_NANOS = 500_000_000;
    private static final int TICKS_PER_SAVE = 2;
    private static final int TICKS_PER_TABLE = 60;

    Sweep.Summary run(List<Cell> grid, Shard shard, TrialRunner runner, int threads)
            throws IOException, InterruptedException {
        // As many cells as threads are open at once, so that even cells of one trial keep the runner busy.
        ExecutorService openCells = Executors.newFixedThreadPool(threads);
        List<CellRun> runs = new ArrayList<>();
        try {
            List<Future<CellRun>> opening = IntStream.range(0, grid.size())
                    .mapToObj(i -> openCells.submit(() -> open(grid.get(i).with(kept), shard.has(i))))
                    .toList();
            List<Cell> current = new ArrayList<>();
            for (Future<CellRun> opened : opening) {
                CellRun run = Tasks.resultOf(opened);
                if (shard.has(current.size())) {
                    runs.add(run);
                }
                current.add(run.cell());
            }
            folder.begin(kept, current);
            // At once, so that the table never shows the results of a plug-in or a channel that has since changed.
            saveTable(runs);
            List<CellRun> unfinished =
                    runs.stream().filter(run -> !run.finished()).toList();
            if (!unfinished.isEmpty()) {
                CompletionService<CellRun> ended = new ExecutorCompletionService<>(openCells);
                unfinished.forEach(run -> ended.submit(() -> run.run(runner)));
                supervise(runs, ended, unfinished.size());
                saveTable(runs);
            }
        } finally {
            // Nothing may be written once the folder's lock is gone.
            runs.forEach(CellRun::stop);
            openCells.shutdownNow();
        }
        return new Sweep.Summary(runs.stream().map(CellRun::ending).toList(), played(runs));
    }

    /** The cells of other shards are opened too, since a stale one has another name in the index. */
    private CellRun open(Cell cell, boolean own) throws IOException {
        return CellRun.open(cell, folder, own ? folder::load : folder::peek);
    }

    /** Reports and saves until so many cells have ended, or throws what one of them threw. */
    private void supervise(List<CellRun> runs, CompletionService<CellRun> ended, int count)
            throws IOException, InterruptedException {
        long start = System.nanoTime();
        int left = count;
        for (int tick = 1; ; tick++) {
            long due = System.nanoTime() + TICK_NANOS;
            for (Future<CellRun> run; (run = ended.poll(due - System.nanoTime(), TimeUnit.NANOSECONDS)) != null; ) {
                Tasks.resultOf(run);
                if (--left == 0) {
                    return;
                }
            }
            listener.accept(progress(runs, Duration.ofNanos(System.nanoTime() - start)));
            if (tick % TICKS_PER_SAVE == 0) {
                for (CellRun run : runs) {
                    run.savePartial();
                }
            }
            if (tick % TICKS_PER_TABLE == 0) {
                saveTable(runs);
            }
        }
    }

    private Sweep.Progress progress(List<CellRun> runs, Duration elapsed) {
        int finished = (int) runs.stream().filter(CellRun::finished).count();
        List<TimeEstimate.Work> work = runs.stream().map(CellRun::work).toList();
        return new Sweep.Progress(
                runs.size(),
                finished,
                played(runs),
                TimeEstimate.timeLeft(work, kept.stopping().most(), elapsed));
    }

    private void saveTable(List<CellRun> runs) throws IOException {
        folder.saveTable(runs.stream().map(CellRun::row).toList());
    }

    private static long played(List<CellRun> runs) {
        return runs.stream().mapToLong(CellRun::played).sum();
    }
}
