package dev.deuce.simulator.results;

import dev.deuce.core.channel.Channel;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.experiment.Tally;
import dev.deuce.simulator.internal.SweepIndex;
import dev.deuce.simulator.internal.document.Csv;
import dev.deuce.simulator.internal.document.SavedJson;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A comparison with all that is needed to repeat it and to draw it, without the files that it ran on. It is immutable.
 *
 * <pre>{@code
 * for (SavedComparison saved : SavedComparison.read(Path.of("out"))) {
 *     saved.results().rows().forEach(row -> draw(saved.channel(), row.coding(), row.tally().statistics()));
 * }
 * }</pre>
 */
@SuppressWarnings("exports") // Callers need not read the nullness annotations.
public final class SavedComparison {
    /** The number of the format that is written, and the highest that is read. */
    public static final int FORMAT = SavedJson.FORMAT;

    /** The columns of {@link #writeCsv}. */
    public static final List<String> COLUMNS = CompareData.columns();

    private final CompareData data;

    SavedComparison(Results results, Origin origin, long target, List<CompareError> errors) {
        data = new CompareData(copy(results), List.copyOf(errors), target, origin);
    }

    /**
     * Returns the saved form of results.
     *
     * @param target trials over so many rounds are counted
     * @param lost the jars and codings that were lost before the comparison began
     */
    public static SavedComparison of(Results results, Origin origin, long target, List<CompareError> lost) {
        Replay replay = origin.replay(results.settings());
        List<CompareError> errors = new ArrayList<>(lost);
        results.errors().forEach(absent -> errors.add(CompareError.of(absent, replay)));
        return new SavedComparison(results, origin, target, errors);
    }

    /**
     * Reads the output of {@code compare --format json}, which is one comparison, or the folder of a sweep. That gives
     * a comparison of one coding for each cell of the current grid that has begun, in the grid's order; those that are
     * not finished are {@linkplain Results#partial partial}. A sweep may be running in the folder.
     *
     * @throws IOException naming the file, if it is something else, damaged or of a later format
     */
    public static List<SavedComparison> read(Path fileOrFolder) throws IOException {
        SavedReader reader = new SavedReader();
        if (!Files.isDirectory(fileOrFolder)) {
            return List.of(reader.read(fileOrFolder));
        }
        List<SavedComparison> cells = new ArrayList<>();
        for (String cell : SweepIndex.read(fileOrFolder).cells()) {
            Path file = SweepIndex.cellFile(fileOrFolder, cell);
            if (!Files.notExists(file)) {
                cells.add(reader.read(file));
            }
        }
        return List.copyOf(cells);
    }

    /** Returns the channel with its full rules. */
    public Channel channel() {
        return settings().channel();
    }

    /** Returns the settings of the trials. */
    public Settings settings() {
        return data.results().settings();
    }

    /** Returns a copy of the results, with a row for each coding that ran. */
    public Results results() {
        return copy(data.results());
    }

    /** Returns the version, the plug-ins and the channel's source. */
    public Origin origin() {
        return data.origin();
    }

    /** Returns the rounds above which a trial counts as over the target. */
    public long target() {
        return data.target();
    }

    /** Returns the jars that were not loaded and the codings that broke, those of {@link Results#errors} included. */
    public List<CompareError> errors() {
        return data.errors();
    }

    /** Returns the figures of each row by the names in {@link #COLUMNS}. Those that do not exist are null. */
    public List<Map<String, @Nullable Object>> table() {
        return data.results().rows().stream().map(data::cells).toList();
    }

    /**
     * Writes what {@code compare --format json} prints, and leaves the writer open.
     *
     * @throws IOException if the writer fails
     */
    public void writeJson(Writer out) throws IOException {
        SavedJson.write(out, data.json());
    }

    /**
     * Writes what {@code compare --format csv} prints, and leaves the writer open.
     *
     * @throws IOException if the writer fails
     */
    public void writeCsv(Writer out) throws IOException {
        Csv csv = new Csv(out, COLUMNS);
        for (Map<String, @Nullable Object> row : table()) {
            csv.add(COLUMNS.stream().map(row::get).toList());
        }
    }

    private static Results copy(Results results) {
        List<Results.Row> rows = new ArrayList<>();
        for (Results.Row row : results.rows()) {
            Tally tally = new Tally();
            tally.addAll(row.tally());
            rows.add(new Results.Row(row.coding(), row.guarantee(), tally));
        }
        return new Results(
                results.settings(),
                results.requested(),
                results.completed(),
                results.limit(),
                List.copyOf(rows),
                List.copyOf(results.skipped()),
                List.copyOf(results.errors()));
    }
}
