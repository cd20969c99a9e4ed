package dev.deuce.simulator.report;

import dev.deuce.codings.resilient.BlindLimits;
import dev.deuce.codings.subdivision.Subdivision;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.NoiseModel;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.io.files.OutputFile;
import dev.deuce.simulator.io.files.OutputFormat;
import dev.deuce.simulator.results.CompareError;
import dev.deuce.simulator.results.SavedComparison;
import dev.deuce.simulator.results.saved.SweepIndex;
import dev.deuce.simulator.results.summary.NoisyLimits;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Comparisons as one self-contained HTML page. The same comparisons give the same page, byte for byte. */
public final class Report {
    private final List<SavedComparison> comparisons;
    private final SweepIndex sweep;
    private final boolean pooled;

    private Report(List<SavedComparison> comparisons, SweepIndex sweep, boolean pooled) {
        if (comparisons.stream()
                .allMatch(comparison -> PageRows.of(comparison, 0, sweep).isEmpty())) {
            throw new IllegalArgumentException("there is nothing to report: no coding has been run");
        }
        this.comparisons = List.copyOf(comparisons);
        this.sweep = sweep;
        this.pooled = pooled;
    }

    /**
     * Returns the report of comparisons. Channels, lengths and codings appear in the order in which they first occur.
     *
     * @throws IllegalArgumentException if none of them names a coding
     */
    public static Report of(List<SavedComparison> comparisons) {
        return new Report(comparisons, new SweepIndex(Map.of(), List.of()), false);
    }

    /**
     * Returns the report of the output of {@code compare --format json}, or of a sweep's folder as it is now.
     *
     * @throws IOException naming the file, if it is something else, damaged or of a later format
     * @throws IllegalArgumentException if no coding has been run
     */
    public static Report read(Path fileOrFolder) throws IOException {
        List<SavedComparison> found = SavedComparison.read(fileOrFolder);
        return Files.isDirectory(fileOrFolder) ? new Report(found, SweepIndex.read(fileOrFolder), false) : of(found);
    }

    /** Returns the report in which cells that differ only in their seed are one point, with the interval of all their trials. */
    public Report withSeedsPooled() {
        return new Report(comparisons, sweep, true);
    }

    /** Returns how many cells of a sweep, or comparisons, lack some or all of their trials. */
    public long unfinished() {
        return notBegun()
                + comparisons.stream()
                        .filter(comparison -> comparison.results().partial())
                        .count();
    }

    private int notBegun() {
        return Math.max(0, sweep.cells().size() - comparisons.size());
    }

    /**
     * Writes the page, which must be stored as UTF-8, and leaves the writer open.
     *
     * @throws IOException if the writer fails
     */
    public void writeHtml(Writer out) throws IOException {
        List<Source> sources = comparisons.stream().map(Source::of).distinct().toList();
        Map<List<Object>, Optional<Long>> estimates = new HashMap<>();
        List<Map<String, Object>> cells = new ArrayList<>();
        Ranks ranks = new Ranks();
        for (SeedPool pool : pooled
                ? SeedPool.of(comparisons)
                : comparisons.stream().map(one -> new SeedPool(List.of(one))).toList()) {
            SavedComparison comparison = pooled ? pool.merged() : pool.members().get(0);
            int source = sources.indexOf(Source.of(comparison));
            List<Map<String, Object>> rows = PageRows.of(comparison, source, sweep);
            if (pooled) {
                pool.label(rows, source, sweep);
            }
            ranks.add(comparison.results(), rows);
            for (Map<String, Object> cell : rows) {
                // The estimate and the strategy each cost a search, and are drawn only beside trials.
                if (cell.containsKey("trials")) {
                    Settings settings = comparison.settings();
                    estimates
                            .computeIfAbsent(
                                    List.of(settings.channel(), settings.lengths(), settings.noise()),
                                    key -> estimateUnderNoise(settings))
                            .ifPresent(rounds -> cell.put("estimatedRounds", rounds));
                    putStrategy(cell, settings);
                }
                cells.add(cell);
            }
        }
        ranks.writeIntoRows();
        List<ChannelView> channels = sources.stream()
                .map(source -> ChannelView.of(source.label(sources), source.channel()))
                .toList();
        List<String> unloaded = comparisons.stream()
                .flatMap(comparison -> comparison.errors().stream())
                .filter(error -> error.coding() == null)
                .map(CompareError::message)
                .distinct()
                .toList();
        Page.write(out, new Data(channels, cells, notBegun(), unloaded, BlindLimits.FAILURE_RATE));
    }

    /** Returns nothing unless the noise is a model that mishears something, and some blind code gets the messages through. */
    private static Optional<Long> estimateUnderNoise(Settings settings) {
        if (!(settings.noise() instanceof NoiseModel noise && noise.present())) {
            return Optional.empty();
        }
        // The bound without noise plays no part in the estimate.
        NoisyLimits limits = NoisyLimits.of(settings.channel(), settings.lengths(), noise, Double.POSITIVE_INFINITY);
        return Optional.ofNullable(limits.estimatedRounds()).map(Math::round);
    }

    /** Results do not hold their strategy, but the search is seeded, and so finds it again. */
    private static void putStrategy(Map<String, Object> cell, Settings settings) {
        String coding = String.valueOf(cell.get("coding"));
        Channel channel = settings.channel();
        if (channel.hidesMoves() && Subdivision.isNamedBy(coding)) {
            try {
                Subdivision.view(coding, channel.name(), channel, settings.lengths()).trees().stream()
                        .findFirst()
                        .ifPresent(tree -> cell.put("tree", tree));
            } catch (IllegalArgumentException e) {
                cell.put("noTree", String.valueOf(e.getMessage()));
            }
        }
    }

    /**
     * Writes the page to a file, which is replaced whole or not at all.
     *
     * @throws IOException naming the file, if it cannot be written or its name promises another format
     */
    public void save(Path file) throws IOException {
        OutputFormat.HTML.checkName(file);
        OutputFile.write(file, this::writeHtml);
    }

    /** All that the page's scripts read. */
    record Data(
            List<ChannelView> channels,
            List<Map<String, Object>> cells,
            int notBegun,
            List<String> unloaded,
            double estimateFailureRate) {}

    /** A channel, and the spec or the file from which it came. */
    private record Source(String spec, Channel channel) {
        static Source of(SavedComparison comparison) {
            return new Source(
                    comparison.origin().channel(), comparison.settings().channel());
        }

        /** Two files may give their channels the same name, and a file may have changed between two runs. */
        String label(List<Source> all) {
            List<Source> namesakes = all.stream()
                    .filter(other -> other.channel.name().equals(channel.name()))
                    .toList();
            return namesakes.size() == 1
                    ? channel.name()
                    : channel.name() + " (" + (namesakes.indexOf(this) + 1) + ", " + spec + ")";
        }
    }
}
