package dev.deuce.simulator.sweep;

import dev.deuce.codings.Codings;
import dev.deuce.simulator.experiment.trials.TrialRunner;
import dev.deuce.simulator.io.files.OutputFile;
import dev.deuce.simulator.results.SavedComparison;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A grid of comparisons that saves as it goes. However often it is killed and run again, and on however many threads,
 * it ends with the same {@code results.csv}. {@link SavedComparison#read} reads its folder.
 */
public final class Sweep {
    /** How a cell of a sweep ended. */
    public enum Status {
        /** Its trials ran. Under noise some may have failed, which is what is measured there. */
        OK,
        /**
         * Without noise, a trial failed or took more rounds than the coding guarantees; or a noisy trial reached the
         * round cap, and does so without its noise too. */
        FAILED,
        /** The coding declined the channel or the lengths. */
        DECLINED,
        /** The coding threw while it was prepared, or hung. */
        ERROR,
        /** It has not ended yet. */
        PENDING;

        /** Returns the name used in output. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The most cells of a grid. */
    public static final int MAX_CELLS = 100_000;

    /** The name of the table in a sweep's folder. */
    public static final String TABLE = "results.csv";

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
     * @param reason why; with {@link Status#OK} it is empty, unless the coding makes a false claim
     * @param reused whether an earlier run had finished it
     * @param imprecise whether it met the cap on trials before the precision
     * @param shortOfFailures whether it met the cap on trials before {@code minFailures}
     * @param wasStale whether it ran again because another protocol had played it, whose file is kept
     */
    public record Ending(
            String cell,
            Status status,
            String reason,
            boolean reused,
            boolean imprecise,
            boolean shortOfFailures,
            boolean wasStale) {}

    /**
     * What a run did.
     *
     * @param cells the endings, in the grid's order
     * @param trials the trials of this run
     */
    public record Summary(List<Ending> cells, long trials) {
        /** Tells whether a coding broke, or failed in a way that noise does not explain. Declining is no failure. */
        public boolean failed() {
            return cells.stream().anyMatch(cell -> cell.status() == Status.FAILED || cell.status() == Status.ERROR);
        }
    }

    private final Path file;
    private final SweepSettings shared;
    private final List<Cell> cells;

    private Sweep(Path file, SweepSettings shared, List<Cell> cells) {
        this.file = file;
        this.shared = shared;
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
        SweepSettings shared = source.settings(pluginTimeout);
        CodingResolver resolver = new CodingResolver(installed, shared.patience());
        for (Path plugin : plugins) {
            resolver.load(plugin);
        }
        return new Sweep(file, shared, source.cells(resolver, shared));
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
        return run(folder, Optional.empty(), threads, listener, OutputFile::write);
    }

    /**
     * Runs what a folder still lacks of one shard, and writes no table. Any shards may share the folder and run at once, on any
     * machines. {@link #run(Path, int, Consumer)} afterwards finishes what is left, and writes the table.
     *
     * @return the endings of this shard's cells
     * @throws IOException as a whole run does, except that the folder may be in use
     */
    public Summary run(Path folder, Shard shard, int threads, Consumer<Progress> listener)
            throws IOException, InterruptedException {
        return run(folder, Optional.of(shard), threads, listener, OutputFile::write);
    }

    /** Tells whether the grid has several seeds, which a report can pool. */
    public boolean hasSeveralSeeds() {
        return cells.stream().anyMatch(cell -> cell.seed() != cells.get(0).seed());
    }

    Summary run(Path path, Optional<Shard> shard, int threads, Consumer<Progress> listener, SweepFolder.Disk disk)
            throws IOException, InterruptedException {
        checkSparesInputs(path);
        try (TrialRunner runner = new TrialRunner(threads);
                SweepFolder folder = new SweepFolder(path, shard.isPresent(), disk)) {
            return new SweepRun(folder, folder.check(shared), listener)
                    .run(cells, shard.orElse(new Shard(0, 1)), runner, threads);
        }
    }

    /** Only the table needs the check: every other file of the folder is read first, and refused unless a sweep wrote it. */
    private void checkSparesInputs(Path folder) throws IOException {
        Set<Path> inputs = new HashSet<>(Set.of(file));
        for (Cell cell : cells) {
            if (!cell.channel().file().isEmpty()) {
                inputs.add(Path.of(cell.channel().spec()));
            }
            inputs.addAll(cell.noiseSource().files());
            Optional<GridPlugin> plugin = cell.coding().plugin();
            if (plugin.isPresent() && inputs.add(plugin.get().path())) {
                plugin.get().checkOutside(folder);
            }
        }
        if (Files.exists(folder.resolve(TABLE))) {
            OutputFile.check("the sweep's table", folder.resolve(TABLE), List.copyOf(inputs));
        }
    }
}
