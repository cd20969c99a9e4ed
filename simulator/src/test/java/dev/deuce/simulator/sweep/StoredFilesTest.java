package dev.deuce.simulator.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.codings.Codings;
import dev.deuce.codings.Whitening;
import dev.deuce.core.coding.Coding;
import dev.deuce.simulator.experiment.Comparison;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Tally;
import dev.deuce.simulator.results.SavedComparison;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every later version must pass this with the files in {@code format-1} as they are. */
class StoredFilesTest {
    private static final Path STORED = Path.of("src/test/resources/format-1");

    @Test
    void aStoredComparisonOpensAndCanBeRepeated() throws Exception {
        SavedComparison saved =
                SavedComparison.read(STORED.resolve("comparison.json")).get(0);
        Coding coding = Codings.installed().find("arithmetic", Whitening.NONE);

        Tally again = new Comparison(
                        saved.settings(), List.of(coding), saved.results().requested())
                .run(1)
                .rows()
                .get(0)
                .tally();

        Tally stored = saved.results().rows().get(0).tally();
        assertThat(saved.origin().version()).isEqualTo("0.1.0");
        assertThat(saved.results().skipped()).extracting(Results.Absent::coding).containsExactly("guarded");
        assertThat(stored.histogram()).isNotEmpty().isEqualTo(again.histogram());
        assertThat(stored.failuresByKind()).isNotEmpty().isEqualTo(again.failuresByKind());
    }

    @Test
    void aStoredSweepOpensAndResumes(@TempDir Path folder) throws Exception {
        Path out = folder.resolve("out");
        try (Stream<Path> files = Files.walk(STORED.resolve("sweep"))) {
            for (Path file : files.toList()) {
                Files.copy(file, out.resolve(STORED.resolve("sweep").relativize(file)));
            }
        }
        assertThat(SavedComparison.read(out))
                .extracting(saved -> saved.results().partial())
                .containsExactly(false, true, false);
        Sweep sweep = Sweep.read(STORED.resolve("grid.yaml"));

        // One cell has not begun. Another has 40 of its 100 trials, but on a channel where the moves may have changed.
        assertThat(Sweeps.run(sweep, out, 2).trials()).isEqualTo(200);

        Sweeps.run(sweep, folder.resolve("fresh"), 2);
        for (String column : List.of("status", "trials", "mean", "sd", "max")) {
            assertThat(Sweeps.column(out, column)).isEqualTo(Sweeps.column(folder.resolve("fresh"), column));
        }
    }
}
