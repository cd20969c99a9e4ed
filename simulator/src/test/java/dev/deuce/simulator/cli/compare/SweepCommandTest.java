package dev.deuce.simulator.cli.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.deuce.codings.Codings;
import dev.deuce.simulator.GrowingLimit;
import dev.deuce.simulator.Jvm;
import dev.deuce.simulator.cli.FaultyCodings;
import dev.deuce.simulator.cli.PluginJars;
import dev.deuce.simulator.cli.Run;
import dev.deuce.simulator.results.SavedComparison;
import dev.deuce.simulator.sweep.Sweep;
import dev.deuce.simulator.sweep.Sweeps;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SweepCommandTest {
    private static final String MARKUP = "</script><img src=x onerror=alert(1)>";

    @TempDir
    static Path classes;

    @TempDir
    Path folder;

    private static @Nullable PluginJars jars;

    private static PluginJars jars() throws IOException {
        if (jars == null) {
            jars = new PluginJars(
                    classes,
                    Map.of(
                            "Mine",
                            "",
                            "Other",
                            "",
                            "Formula",
                            "public String name() { return \"=1+1\"; }",
                            "Markup",
                            "public String name() { return \"" + MARKUP + "\"; }",
                            "Stuck",
                            "void asked(Situation now) { sleep(); }"));
        }
        return jars;
    }

    private Path out() {
        return folder.resolve("out");
    }

    private String[] words(String yaml, String... more) throws IOException {
        Path file = Files.writeString(folder.resolve("grid.yaml"), yaml);
        return Stream.concat(Stream.of("sweep", file.toString(), "--out", out().toString()), Stream.of(more))
                .toArray(String[]::new);
    }

    @Test
    void everyCellIsWhatCompareGives() throws IOException {
        Run run = Run.of(words("""
                {channels: [rps, "rll:d=1,k=3"], codings: arithmetic, bits: 40, inputs: [random, zeros], noise: [0, 0.01],
                 seed: -5, trials: 70, target: 42}""", "--threads", "3"));

        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("Cells: 8 (8 run, 0 saved before). New trials: 560.", "./deuce report " + out());
        for (Map<String, String> row : Sweeps.rows(out())) {
            String compare =
                    "compare --format csv --codings arithmetic --bits 40 --seed -5 --trials 70 --target 42 --channel "
                            + row.get("channel") + " --inputs " + row.get("inputs") + " --noise " + row.get("noise");
            Files.writeString(
                    folder.resolve("results.csv"),
                    Run.of(compare.split(" ", -1)).out());
            Map<String, String> expected = new HashMap<>(Sweeps.rows(folder).get(0));
            expected.remove("partial");
            assertThat(row).containsAllEntriesOf(expected);
        }
    }

    @Test
    void aDeclinedOrBrokenCellIsARowWithItsReason() throws IOException {
        Run run = FaultyCodings.run(words("{channels: rps, codings: [naive, picky, crashing, \"" + FaultyCodings.LOSSY
                + "\"], bits: 8, trials: 40}"));

        assertThat(run.status()).isEqualTo(1);
        assertThat(Sweeps.column(out(), "status")).containsExactly("ok", "declined", "error", "failed");
        assertThat(String.join("|", Sweeps.column(out(), "reason")))
                .matches("\\|not today\\|.*a bug.*\\|trial \\d+, player-error.*");
        assertThat(run.out()).contains("Status declined: 1", "picky on rps at 8:8 bits: not today");
    }

    @Test
    void aHangingCodingIsTriedAgainOnlyWithAnotherTimeout() throws IOException {
        String grid = "{channels: rps, codings: [stuck, naive], bits: 8, trials: 40}";
        String jar = jars().jar("Stuck");

        List<Run> runs = GrowingLimit.until(
                limit -> List.of(
                        sweepWithin(limit, grid, jar),
                        sweepWithin(limit, grid, jar),
                        sweepWithin(limit.plusMillis(1), grid, jar)),
                // A plug-in that is not loaded in time is reported there.
                ended -> ended.stream().noneMatch(run -> run.err().contains("did not return")));

        assertThat(runs).extracting(Run::status).containsOnly(1);
        assertThat(Sweeps.column(out(), "status")).containsExactly("error", "ok");
        assertThat(runs.get(1).out()).contains("0 run");
        assertThat(runs.get(2).out())
                .contains("1 run", "--plugin-timeout gives")
                .containsPattern("within \\d+\\.\\d\\d1 s");
    }

    private Run sweepWithin(Duration limit, String grid, String jar) throws IOException {
        return Run.of(words(grid, "--plugin", jar, "--threads", "3", "--plugin-timeout", GrowingLimit.seconds(limit)));
    }

    @Test
    void aChangedJarClassFolderOrLibraryIsRunAgainAndOtherCellsStay() throws IOException {
        Path mine = Files.createDirectories(
                folder.resolve("mine").resolve(PluginJars.SERVICES).getParent());
        Files.writeString(folder.resolve("mine").resolve(PluginJars.SERVICES), "Mine");
        for (String name : List.of("Mine", "Base")) {
            Files.write(folder.resolve("mine/" + name + ".class"), jars().bytes(name));
        }
        Path other = Files.copy(Path.of(jars().jar("Other")), folder.resolve("other.jar"));
        String[] words =
                words("{channels: rps, codings: [naive, mine, other], plugins: [mine, other.jar], bits: 8, trials: 5}");
        assertThat(Run.of(words).out()).contains("3 run");

        Files.writeString(mine.resolve("table.txt"), "1");
        assertThat(Run.of(words).out()).contains("1 run");

        Files.copy(
                Path.of(jars().jar(Map.of(
                        "Other.class",
                        jars().bytes("Other"),
                        PluginJars.SERVICES,
                        "Other".getBytes(StandardCharsets.UTF_8),
                        JarFile.MANIFEST_NAME,
                        "Manifest-Version: 1.0\nClass-Path: lib.jar .\n".getBytes(StandardCharsets.UTF_8)))),
                other,
                StandardCopyOption.REPLACE_EXISTING);
        assertThat(Run.of(words).out()).contains("1 run");
        assertThat(Run.of(words).out()).contains("0 run");

        Files.copy(Path.of(jars().jar("Mine")), folder.resolve("lib.jar"));
        assertThat(Run.of(words).out()).contains("1 run");
    }

    @Test
    void nothingIsSavedForAPluginThatChangedAfterItWasLoaded() throws IOException {
        Path jar = Path.of(jars().jar("Mine"));
        Path file =
                Files.writeString(folder.resolve("grid.yaml"), "{channels: rps, codings: mine, bits: 8, trials: 5}");
        Sweep sweep = Sweep.read(file, Codings.installed(), List.of(jar), null);
        Files.write(jar, new byte[1], StandardOpenOption.APPEND);

        assertThatIOException()
                .isThrownBy(() -> sweep.run(out(), 1, progress -> {}))
                .withMessageContaining("changed while the sweep ran");
        assertThat(SavedComparison.read(out())).isEmpty();
    }

    @Test
    void aCellShortOfItsFailuresIsNamed() throws IOException {
        Run run = Run.of(
                words("{channels: rps, codings: ternary, bits: 20, noise: [0, 0.5], minFailures: 3, maxTrials: 9}"));

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out().lines())
                .containsSequence("Stopped at the cap, short of minFailures: 1", "  ternary on rps at 20:20 bits");
    }

    @Test
    void namesStayTextAndNameNoFile() throws IOException {
        String rps = Files.readString(Jvm.ROOT.resolve("docs/channels/rps.yaml"));
        Files.writeString(folder.resolve("a.yaml"), rps.replaceFirst("(?m)^name:.*", "name: '=1+1'"));
        Files.writeString(folder.resolve("b.yaml"), rps.replaceFirst("(?m)^name:.*", "name: '../\"" + MARKUP + ",'"));

        Run run = Run.of(words(
                "{channels: [a.yaml, b.yaml], codings: [=1+1, " + MARKUP + "], bits: 8, trials: 5}",
                "--plugin",
                jars().jar("Formula", "Markup")));

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(Sweeps.column(out(), "coding")).containsExactly("'=1+1", MARKUP, "'=1+1", MARKUP);
        assertThat(Sweeps.column(out(), "channel")).containsOnly("'=1+1", "../\"" + MARKUP + ",");
        assertThat(out().resolve("cells").toFile().list())
                .hasSize(4)
                .allMatch(name -> name.matches("[0-9a-f]{32}\\.json"));
    }
}
