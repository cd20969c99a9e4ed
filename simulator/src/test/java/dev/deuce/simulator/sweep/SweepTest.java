package dev.deuce.simulator.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.deuce.codings.Codings;
import dev.deuce.codings.Whitening;
import dev.deuce.core.coding.Protocol;
import dev.deuce.simulator.Jvm;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.experiment.Statistics;
import dev.deuce.simulator.experiment.Tally;
import dev.deuce.simulator.io.ChannelFile;
import dev.deuce.simulator.io.files.OutputFile;
import dev.deuce.simulator.results.SavedComparison;
import dev.deuce.simulator.results.saved.SweepIndex;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepTest {
    private static final String GRID =
            "channels: rps\ncodings: [ternary, naive]\nbits: [20, 40]\nseed: 3\ntrials: 60\n";

    @TempDir
    Path folder;

    private Path out() {
        return folder.resolve("out");
    }

    private Sweep.Summary run(String yaml) throws IOException, InterruptedException {
        return Sweeps.run(Sweeps.read(folder, yaml), out(), 2);
    }

    @Test
    void aLargerGridRunsOnlyWhatIsNewAndASmallerOneLosesNothing() throws Exception {
        String larger = GRID.replace("[20, 40]", "[20, 30, 40]");
        assertThat(run(GRID).trials()).isEqualTo(240);
        assertThat(run(larger).trials()).isEqualTo(120);
        String table = Sweeps.table(out());

        assertThat(run(GRID.replace("[20, 40]", "30")).trials()).isZero();
        assertThat(Sweeps.column(out(), "bitsA")).containsExactly("30", "30");
        assertThat(SavedComparison.read(out())).hasSize(2);

        assertThat(run(larger).trials()).isZero();
        assertThat(Sweeps.table(out())).isEqualTo(table);
    }

    @Test
    void conflictingSettingsAreNamedAndChangeNothing() throws Exception {
        run(GRID);
        String table = Sweeps.table(out());

        assertThatIOException()
                .isThrownBy(() -> run(GRID.replace("seed: 3", "seed: 4\nprecision: 0.5")))
                .withMessageContainingAll("'seed' is 3 there and 4 now", "'precision' is not set there and 0.5 now")
                .withMessageNotContaining("'trials'");
        assertThat(Sweeps.table(out())).isEqualTo(table);
    }

    @Test
    void aFolderOfOneSeedGrowsToAListInAnyOrder() throws Exception {
        run(GRID);
        List<String> ids = SweepIndex.read(out()).cells();
        String table = Sweeps.table(out());
        Sweeps.run(Sweeps.read(folder, GRID.replace("seed: 3", "seed: 4")), folder.resolve("four"), 2);

        assertThat(run(GRID.replace("seed: 3", "seed: [4, 3, 4]")).trials()).isEqualTo(240);

        assertThat(SweepIndex.read(out()).cells()).hasSize(8).containsAll(ids);
        assertThat(Sweeps.column(out(), "seed")).startsWith("4", "3", "4", "3");
        assertThat(run(GRID.replace("seed: 3", "seed: [4]")).trials()).isZero();
        assertThat(Sweeps.table(out()))
                .isEqualTo(Sweeps.table(folder.resolve("four")))
                .isNotEqualTo(table);
        assertThat(run(GRID).trials()).isZero();
        assertThat(Sweeps.table(out())).isEqualTo(table);
    }

    /** Each case edits the file of a cell that was interrupted after 4 of 10 trials. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        wire.yaml | "version"           | "version"         | 6
        wire.yaml | "fingerprint" : "   | "fingerprint" : "0 | 10
        wire.yaml | "fingerprint"       | "unknown"         | 10
        rps       | "fingerprint"       | "unknown"         | 6
        rps       | "roundCap" : 20000  | "roundCap" : 9999 | 10
        """)
    void aPartialCellContinuesOnlyWithTheSameMovesAndCap(String channel, String from, String to, int played)
            throws Exception {
        Files.copy(Jvm.ROOT.resolve("docs/channels/shared-wire.yaml"), folder.resolve("wire.yaml"));
        String grid = "{channels: " + channel + ", codings: arithmetic, bits: 20, trials: 10}";
        Path begun = folder.resolve("begun");
        Sweeps.run(Sweeps.read(folder, grid.replace("10", "4")), begun, 1);
        run(grid);
        String table = Sweeps.table(out());
        String id = SweepIndex.read(out()).cells().get(0);
        String partial = Files.readString(SweepIndex.cellFile(begun, id))
                .replaceFirst("\"trials\" : 4", "\"trials\" : 10")
                .replace("\"partial\" : false", "\"partial\" : true");
        assertThat(partial).contains(from);
        Files.writeString(SweepIndex.cellFile(out(), id), partial.replace(from, to));

        assertThat(run(grid).trials()).isEqualTo(played);
        assertThat(Sweeps.table(out())).isEqualTo(table);
    }

    @Test
    void aChangedChannelFileIsRunAgainAndOtherCellsStay() throws Exception {
        String wire = Files.readString(Jvm.ROOT.resolve("docs/channels/shared-wire.yaml"));
        String grid = "{channels: [rps, wire.yaml], codings: arithmetic, bits: 20, trials: 10}";
        Files.writeString(folder.resolve("wire.yaml"), wire);
        run(grid);

        Files.writeString(folder.resolve("wire.yaml"), wire.replace("[resting, null]", "[resting, free]"));
        assertThat(run(grid).cells()).extracting(Sweep.Ending::reused).containsExactly(true, false);
        assertThat(SavedComparison.read(out()).get(1).settings().channel())
                .isEqualTo(ChannelFile.read(folder.resolve("wire.yaml")));
    }

    @Test
    void precisionStopsAtTheFirstLookThatMeetsItOnAnyThreads() throws Exception {
        Sweep sweep = Sweeps.read(
                folder, "{channels: rps, codings: ternary, bits: [0, 30, 300], precision: 0.2, maxTrials: 900}");
        Sweeps.run(sweep, out(), 1);
        Sweeps.run(sweep, folder.resolve("parallel"), 5);

        assertThat(Sweeps.table(folder.resolve("parallel"))).isEqualTo(Sweeps.table(out()));
        assertThat(Sweeps.column(out(), "precisionReached")).containsExactly("true", "true", "false");
        Settings settings = SavedComparison.read(out()).get(1).settings();
        long first = LongStream.of(100, 125, 156, 195, 243, 303, 378, 472, 590, 737)
                .filter(trials -> margin(settings, trials) <= 0.2)
                .findFirst()
                .orElseThrow();
        assertThat(first).isGreaterThan(100);
        assertThat(Sweeps.column(out(), "trials")).containsExactly("100", Long.toString(first), "900");
    }

    @Test
    void aFullDiskAtAnyWriteLosesNothing() throws Exception {
        Sweep sweep = Sweeps.read(folder, GRID);
        Sweeps.run(sweep, out(), 1);
        // The index, the table, four cells and the table again.
        for (int room = 0; room < 7; room++) {
            Path full = folder.resolve("full" + room);
            AtomicInteger left = new AtomicInteger(room);
            SweepFolder.Disk disk = (file, content) -> OutputFile.write(file, writer -> {
                StringWriter text = new StringWriter();
                content.writeTo(text);
                // How often an unfinished cell is saved depends on the machine's speed.
                boolean partial = text.toString().matches("(?s).*\"partial\" ?: true.*");
                if (!partial && left.getAndDecrement() <= 0) {
                    writer.append("{ half").flush();
                    throw new IOException("No space left on device");
                }
                content.writeTo(writer);
            });

            assertThatIOException()
                    .isThrownBy(() -> sweep.run(full, Optional.empty(), 1, progress -> {}, disk))
                    .withMessageContainingAll("No space left on device", "what was saved is kept");
            List<Results> saved = room == 0
                    ? List.of()
                    : SavedComparison.read(full).stream()
                            .map(SavedComparison::results)
                            .toList();
            long kept = saved.stream().mapToLong(Results::completed).sum();
            assertThat(saved).filteredOn(results -> !results.partial()).hasSize(Math.max(0, room - 2));
            assertThat(Sweeps.run(sweep, full, 2).trials()).isEqualTo(240 - kept);
            assertThat(Sweeps.table(full)).isEqualTo(Sweeps.table(out()));
        }
    }

    @Test
    void aSecondSweepInTheSameProcessIsKeptOut() throws Exception {
        SweepFolder first = new SweepFolder(out(), false, OutputFile::write);
        assertThatIOException().isThrownBy(() -> run(GRID)).withMessageContaining("another sweep is running");
        first.close();
        assertThat(run(GRID).trials()).isEqualTo(240);
    }

    @Test
    void aDamagedOrSwappedCellIsNamedAndDraftsAreDeleted() throws Exception {
        run(GRID);
        String table = Sweeps.table(out());
        List<Path> cells = SweepIndex.read(out()).cells().stream()
                .map(id -> SweepIndex.cellFile(out(), id))
                .toList();
        for (String wrong :
                List.of("", Files.readString(cells.get(0)).substring(0, 500), Files.readString(cells.get(1)))) {
            Files.writeString(cells.get(0), wrong);
            assertThatIOException()
                    .isThrownBy(() -> run(GRID))
                    .withMessageContainingAll(
                            cells.get(0).toString(), "ternary on rps at 20:20 bits", "delete that file");
        }
        Path draft = Files.move(cells.get(0), cells.get(0).resolveSibling(".deuce-" + UUID.randomUUID()));

        assertThat(run(GRID).trials()).isEqualTo(60);
        assertThat(draft).doesNotExist();
        assertThat(Sweeps.table(out())).isEqualTo(table);
    }

    @Test
    void aFolderOfOtherFilesIsLeftAlone() throws Exception {
        Path mine = Files.writeString(Files.createDirectory(out()).resolve("results.csv"), "mine");

        assertThatIOException().isThrownBy(() -> run(GRID)).withMessageContaining("not the folder of a sweep");
        assertThat(out().toFile().list()).containsExactly("results.csv");
        assertThat(mine).hasContent("mine");
    }

    private static double margin(Settings settings, long trials) {
        Protocol protocol =
                Codings.installed().find("ternary", Whitening.NONE).prepare(settings.channel(), settings.lengths());
        Tally tally = new Tally();
        LongStream.range(0, trials)
                .forEach(trial -> tally.add(trial, settings.trial(trial).play(settings.referee(), protocol)));
        return tally.statistics().flatMap(Statistics::spread).orElseThrow().margin();
    }
}
