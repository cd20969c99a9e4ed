package dev.deuce.simulator.sweep;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** What the tests of sweeps share. */
public final class Sweeps {
    private Sweeps() {}

    /** Returns the rows of a folder's table by the names of the columns. */
    public static List<Map<String, String>> rows(Path folder) throws IOException {
        try (CSVParser parser = CSVParser.parse(
                table(folder), CSVFormat.RFC4180.builder().setHeader().get())) {
            return parser.stream().map(CSVRecord::toMap).toList();
        }
    }

    /** Returns one column of a folder's table. */
    public static List<String> column(Path folder, String name) throws IOException {
        return rows(folder).stream()
                .map(row -> Objects.requireNonNull(row.get(name), name))
                .toList();
    }

    /** Returns the text of a folder's table. */
    public static String table(Path folder) throws IOException {
        return Files.readString(folder.resolve("results.csv"));
    }

    static Sweep read(Path folder, String yaml) throws IOException {
        return Sweep.read(Files.writeString(folder.resolve("grid.yaml"), yaml));
    }

    static Sweep.Summary run(Sweep sweep, Path out, int threads) throws IOException, InterruptedException {
        return sweep.run(out, threads, progress -> {});
    }
}
