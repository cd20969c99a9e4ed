package dev.deuce.simulator.results;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.deuce.core.channel.Channel;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.io.document.Csv;
import dev.deuce.simulator.io.document.Json;
import dev.deuce.simulator.io.files.OutputFile;
import dev.deuce.simulator.io.files.OutputFormat;
import dev.deuce.simulator.results.saved.NoiseDescription;
import dev.deuce.simulator.results.saved.Replay;
import dev.deuce.simulator.results.saved.SweepIndex;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A comparison with all that is needed to repeat it and to draw it, without the files that it ran on. It is immutable.
 */
public final class SavedComparison {

    /** The columns of {@link #writeCsv}. */
    public static final List<String> COLUMNS = RowJson.COLUMNS;

    /** The contest's limit on the rounds, which is also the default of {@code compare}. */
    static final long DEFAULT_TARGET = 5000;

    private final Results results;
    private final Origin origin;
    private final OptionalLong target;
    private final List<CompareError> errors;

    SavedComparison(Results results, Origin origin, OptionalLong target, List<CompareError> errors) {
        this.results = copy(results);
        this.origin = origin;
        this.target = target;
        this.errors = List.copyOf(errors);
    }

    /**
     * Returns the saved form of results, with a target of 5000 rounds and no plug-ins. The rules of a channel that is
     * not built in are saved too, but the commands that repeat trials know it only by its name.
     */
    public static SavedComparison of(Results results) {
        return of(
                results,
                Origin.of(results.settings().channel().name(), List.of(), null),
                OptionalLong.empty(),
                List.of());
    }

    /** Returns the saved form of results, with a target that the user chose or else the default of 5000 rounds. */
    public static SavedComparison of(Results results, Origin origin, OptionalLong target, List<CompareError> lost) {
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
        Map<Channel, Channel> channels = new HashMap<>();
        if (!Files.isDirectory(fileOrFolder)) {
            return List.of(ComparisonJson.read(fileOrFolder, channels));
        }
        List<SavedComparison> cells = new ArrayList<>();
        for (String cell : SweepIndex.read(fileOrFolder).cells()) {
            Path file = SweepIndex.cellFile(fileOrFolder, cell);
            if (!Files.notExists(file)) {
                cells.add(ComparisonJson.read(file, channels));
            }
        }
        return List.copyOf(cells);
    }

    /** Returns the settings of the trials. */
    public Settings settings() {
        return results.settings();
    }

    /** Returns a copy of the results, with a row for each coding that ran. */
    public Results results() {
        return copy(results);
    }

    /** Returns the version, the plug-ins and the channel's source. */
    public Origin origin() {
        return origin;
    }

    /** Returns the rounds above which a trial counts as over the target. */
    public long target() {
        return target.orElse(DEFAULT_TARGET);
    }

    /** Tells whether tables and charts show the target: if it was chosen, or the channel and lengths are the contest's. */
    public boolean showsTarget() {
        return target.isPresent() || settings().isContest();
    }

    /** Returns the jars that were not loaded and the codings that broke, those of {@link Results#errors} included. */
    public List<CompareError> errors() {
        return errors;
    }

    /** Returns the figures of each row by the names in {@link #COLUMNS}. Those that do not exist are null. */
    public List<Map<String, @Nullable Object>> table() {
        return results.rows().stream().map(this::cells).toList();
    }

    /**
     * Writes a file, which is replaced whole or not at all: CSV if its name ends in {@code .csv}, and otherwise JSON.
     *
     * @throws IOException naming the file, if it cannot be written or its name promises another format
     */
    public void save(Path file) throws IOException {
        boolean csv = file.toString().matches("(?is).*\\.csv");
        (csv ? OutputFormat.CSV : OutputFormat.JSON).checkName(file);
        OutputFile.write(file, csv ? this::writeCsv : this::writeJson);
    }

    /** Writes what {@code compare --format json} prints. */
    public void writeJson(Writer out) throws IOException {
        Json.print(out, json());
    }

    /** Lets a sweep add its own keys to these. */
    @JsonValue
    ComparisonJson json() {
        return ComparisonJson.of(results, origin, target, errors);
    }

    /** Writes what {@code compare --format csv} prints. */
    public void writeCsv(Writer out) throws IOException {
        Csv.write(out, COLUMNS, table().stream());
    }

    private Map<String, @Nullable Object> cells(Results.Row row) {
        Map<String, @Nullable Object> cells =
                RowJson.of(results, row, origin, target()).cells();
        cells.put(
                "limitMeanRounds", results.limit().isPresent() ? results.limit().getAsDouble() : null);
        cells.put("partial", results.partial());
        cells.putAll(NoiseDescription.of(settings().noise()).fields());
        return cells;
    }

    private static Results copy(Results results) {

        return new Results(
                results.settings(),
                results.requested(),
                results.completed(),
                results.limit(),
                results.rows().stream().map(row -> row.withTally(row.tally())).toList(),
                List.copyOf(results.skipped()),
                List.copyOf(results.errors()));
    }
}
