package dev.deuce.simulator.sweep;

import dev.deuce.codings.Codings;
import dev.deuce.simulator.experiment.Comparison;
import dev.deuce.simulator.internal.files.OutputFile;
import dev.deuce.simulator.results.SavedComparison;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A grid of comparisons that saves as it goes. However often it is killed and run again, and on however many threads,
 * it ends with the same {@code results.csv}. {@link SavedComparison#read} reads its folder.
 *
 * <pre>{@code
 * Sweep.Summary summary = Sweep.read(Path.of("lead.yaml")).run(Path.of("out"), 4, progress -> {});
 * }</pre>
 */
public final class Sweep {
    /** The most cells of a grid. */
    public static final int MAX_CELLS = 100_000;

    /** The name of the table in a sweep's folder. */
    public static final String TABLE = "results.csv";

    private static final long PROGRESS_NANOS = 500_000_000;
    private static final long TABLE_NANOS = 30_000_000_000L;

    /**
     * How far a run has come.
     *
     * @param cells the cells of the grid
     * @param finished those that have ended, in this run or before
     * @param trials the trials of this run
     * @param timeLeft an estimate, once there is a basis for one
     */
    public record Progress(int cells, int finished, long trials, Optional<Duration> timeLeft) {}

    /**
     * How one cell ended.
     *
     * @param cell the cell in words
     * @param status how it ended
     * @param reason why, unless the status is {@link Status#OK}
     * @param reused whether an earlier run had finished it
     * @param imprecise whether it met the cap on trials before the precision
     */
    public record Ending(String cell, Status status, String reason, boolean reused, boolean imprecise) {}

    /**
     * What a run did.
     *
     * @param cells the endings, in the grid's order
     * @param trials the trials of this run
     */
    public record Summary(List<Ending> cells, long trials) {
        /** Tells whether a coding broke, or failed without noise. Declining is no failure. */
        public boolean failed() {
            return cells.stream().anyMatch(cell -> cell.status() == Status.FAILED || cell.status() == Status.ERROR);
        }
    }

    private final Terms terms;
    private final List<Cell> cells;

    private Sweep(Terms terms, List<Cell> cells) {
        this.terms = terms;
        this.cells = cells;
    }

    /**
     * Reads a sweep file with the channels and plug-ins that it names, and checks all of them.
     *
     * @throws IOException with the place and the cause, if anything is wrong
     */
    public static Sweep read(Path file) throws IOException {
        return read(file, Codings.installed(), List.of(), null);
    }

    /**
     * Reads a sweep file that may name more codings.
     *
     * @param installed the codings that need no plug-in; saved results know them by name alone
     * @param plugins jars or folders of classes, beside those of the file
     * @param pluginTimeout the seconds that one call into a plug-in may take; null for the default
     * @throws IOException with the place and the cause, if anything in the file is wrong
     * @throws IllegalArgumentException if one of {@code plugins} cannot be loaded
     */
    public static Sweep read(Path file, Codings installed, List<Path> plugins, @Nullable Double pluginTimeout)
            throws IOException {
        SweepFile source = new SweepFile(file);
        Terms terms = source.terms(pluginTimeout);
        Catalogue catalogue = new Catalogue(installed, terms.newWatchdog());
        for (Path plugin : plugins) {
            catalogue.load(plugin);
        }
        return new Sweep(terms, source.cells(catalogue, terms));
    }

    /**
     * Runs what a folder still lacks, and writes its {@link #TABLE}.
     *
     * @param folder a new or empty folder, or that of an earlier run
     * @param listener is told on the calling thread, about twice a second
     * @throws IOException if the folder is in use, is not a sweep's, has other settings or a damaged file, or cannot be
     *     written; what was saved stays
     * @throws IllegalArgumentException if the number of threads is out of range, or the folder is inside a plug-in
     */
    public Summary run(Path folder, int threads, Consumer<Progress> listener) throws IOException, InterruptedException {
        return run(folder, threads, listener, OutputFile::write);
    }

    Summary run(Path path, int threads, Consumer<Progress> listener, Folder.Disk disk)
            throws IOException, InterruptedException {
        if (threads < 1 || threads > Comparison.MAX_THREADS) {
            throw new IllegalArgumentException(
                    "the number of threads must be from 1 to " + Comparison.MAX_THREADS + ", not " + threads);
        }
        cells.forEach(cell -> cell.coding().plugin().ifPresent(plugin -> plugin.checkOutside(path)));
        try (Folder folder = new Folder(path, disk)) {
            folder.check(terms);
            List<CellRun> runs = new ArrayList<>();
            for (Cell cell : cells) {
                runs.add(new CellRun(cell, folder));
            }
            folder.begin(terms, cells);
            // At once, so that the table never shows the results of a plug-in or a channel that has since changed.
            saveTable(folder, runs);
            play(folder, runs, threads, listener);
            return new Summary(runs.stream().map(CellRun::ending).toList(), played(runs));
        }
    }

    private static void play(Folder folder, List<CellRun> runs, int threads, Consumer<Progress> listener)
            throws IOException, InterruptedException {
        List<CellRun> unfinished = runs.stream().filter(run -> !run.finished()).toList();
        if (unfinished.isEmpty()) {
            return;
        }
        Forecast forecast = new Forecast();
        long start = System.nanoTime();
        long told = start;
        long tabled = start;
        try (Scheduler scheduler = new Scheduler(unfinished, threads)) {
            while (scheduler.advance()) {
                long now = System.nanoTime();
                if (now - told >= PROGRESS_NANOS) {
                    int finished = (int) runs.stream().filter(CellRun::finished).count();
                    Optional<Duration> left = forecast.timeLeft(unfinished, Duration.ofNanos(now - start));
                    listener.accept(new Progress(runs.size(), finished, played(runs), left));
                    told = System.nanoTime();
                }
                if (now - tabled >= TABLE_NANOS) {
                    saveTable(folder, runs);
                    tabled = System.nanoTime();
                }
            }
        }
        saveTable(folder, runs);
    }

    private static void saveTable(Folder folder, List<CellRun> runs) throws IOException {
        folder.saveTable(runs.stream().map(CellRun::line).toList());
    }

    private static long played(List<CellRun> runs) {
        return runs.stream().mapToLong(CellRun::played).sum();
    }
}
