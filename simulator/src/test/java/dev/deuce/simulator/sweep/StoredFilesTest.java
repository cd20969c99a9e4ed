package dev.deuce.simulator.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.codings.Codings;
import dev.deuce.codings.Whitening;
import dev.deuce.core.coding.Coding;
import dev.deuce.simulator.experiment.Comparison;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Tally;
import dev.deuce.simulator.results.SavedComparison;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every later version must pass this with the files in {@code format-1} as they are. */
class StoredFilesTest {
    static final Path STORED = Path.of("src/test/resources/format-1");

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
        Path out = copy(STORED.resolve("sweep"), folder.resolve("out"));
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

    /** Version 0.2 built plain {@code resilient} for 0.01, also in the cell whose noise is 0.08. */
    @Test
    void aCellOfAnotherProtocolRunsAgainAndKeepsItsFile(@TempDir Path folder) throws Exception {
        Path stored = STORED.resolve("resilient/sweep");
        Path out = copy(stored, folder.resolve("out"));
        Sweep sweep = Sweep.read(STORED.resolve("resilient/grid.yaml"));
        SavedComparison old = SavedComparison.read(out).get(1);
        assertThat(old.results().rows().get(0).tally().failures()).isEqualTo(11);
        StringWriter json = new StringWriter();
        old.writeJson(json);
        assertThat(json.toString()).contains("exchange --coding resilient:noise=0.01 ");

        Sweep.Summary summary = Sweeps.run(sweep, out, 2);

        assertThat(summary.cells()).extracting(Sweep.Ending::wasStale).containsExactly(false, true, false, false);
        assertThat(summary.trials()).isEqualTo(20);
        assertThat(SavedComparison.read(out)
                        .get(1)
                        .results()
                        .rows()
                        .get(0)
                        .tally()
                        .failures())
                .isZero();
        Sweeps.run(sweep, folder.resolve("fresh"), 2);
        for (String column : List.of("status", "trials", "failures", "mean", "guarantee")) {
            assertThat(Sweeps.column(out, column)).isEqualTo(Sweeps.column(folder.resolve("fresh"), column));
        }
        try (Stream<Path> cells = Files.list(stored.resolve("cells"))) {
            assertThat(cells)
                    .hasSize(4)
                    .allSatisfy(cell ->
                            assertThat(out.resolve(stored.relativize(cell))).hasSameBinaryContentAs(cell));
        }
        assertThat(Sweeps.run(sweep, out, 2).trials()).isZero();
    }

    static Path copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, to.resolve(from.relativize(file)));
            }
        }
        return to;
    }
}
