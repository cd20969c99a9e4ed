package dev.deuce.simulator.results.saved;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.deuce.simulator.io.document.Json;
import dev.deuce.simulator.io.document.Node;
import dev.deuce.simulator.io.document.SavedJson;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.TreeMap;

/**
 * The file that makes a folder a sweep's. Each cell is a saved comparison of one coding in a file beside it.
 *
 * @param settings what all cells in the folder share, as text
 * @param cells the identifiers of the cells of the current grid, in its order
 */
@JsonPropertyOrder({"version", "settings", "cells"})
public record SweepIndex(@JsonProperty(required = true) Map<String, String> settings, List<String> cells) {
    /** The name of the file. */
    public static final String FILE = "deuce-sweep.json";

    /** The name of the folder that holds the cells. */
    public static final String CELLS = "cells";

    /** A cell with fewer successful trials has reached no precision: a few survivors of noise can agree by chance. */
    public static final long FEWEST_SUCCESSES = 30;

    /** Copies the settings and the cells. */
    public SweepIndex {
        settings = Collections.unmodifiableSortedMap(new TreeMap<>(settings));
        cells = List.copyOf(cells);
    }

    /** Returns the file of a cell, which exists once some of its results are saved. */
    public static Path cellFile(Path folder, String cell) {
        return folder.resolve(CELLS).resolve(cell + ".json");
    }

    /**
     * Reads the index of a folder.
     *
     * @throws IOException if there is none, or it is damaged or of a later format
     */
    public static SweepIndex read(Path folder) throws IOException {
        if (Files.notExists(folder.resolve(FILE))) {
            throw new IOException(folder + " is not the folder of a sweep: it has no " + FILE);
        }
        SavedJson file = SavedJson.read(folder.resolve(FILE), "the index of a sweep", "settings", "cells");
        for (Node cell : file.root().get("cells").asList("'cells'")) {
            if (!cell.asText("a cell").matches("[0-9a-f]{1,64}")) {
                throw cell.place().error("a cell must be named by hexadecimal digits");
            }
        }
        SweepIndex index = file.as(SweepIndex.class);
        if (!index.settings.getOrDefault("precision", "1").matches("\\d+(\\.\\d+)?")) {
            throw file.root().get("settings").place().error("'precision' must be a number");
        }
        if (!index.settings.getOrDefault("minFailures", "1").matches("\\d{1,18}")) {
            throw file.root().get("settings").place().error("'minFailures' must be a whole number");
        }
        return index;
    }

    /** Returns the half-width of the mean's interval that the sweep asks for, in rounds. */
    public OptionalDouble precision() {
        String wanted = settings.get("precision");
        return wanted == null ? OptionalDouble.empty() : OptionalDouble.of(Double.parseDouble(wanted));
    }

    /** Returns the number of failed trials that the sweep asks of each cell. */
    public OptionalLong minFailures() {
        String wanted = settings.get("minFailures");
        return wanted == null ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(wanted));
    }

    /** Writes the index and leaves the writer open. */
    public void writeJson(Writer out) throws IOException {
        Json.print(out, this);
    }

    /** Returns the version of Deuce that writes the index. */
    @JsonProperty(access = JsonProperty.Access.READ_ONLY)
    public String version() {
        return Release.VERSION;
    }
}
