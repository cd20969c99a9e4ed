package dev.deuce.simulator.io.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deuce.core.channel.Channels;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.contest.TestFile;
import dev.deuce.simulator.experiment.Comparison;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.results.SavedComparison;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
    @Test
    void aFailureKeepsTheEarlierFileAndLeavesNothingElse(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("out"), "earlier");
        assertThatThrownBy(() -> OutputFile.write(file, out -> {
                    out.write("half");
                    out.flush();
                    throw new IOException("no space");
                }))
                .hasMessage("cannot write " + file + ": no space");
        assertThat(file).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("out");
    }

    @Test
    void writesThroughALink(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("out"), "earlier");
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        OutputFile.write(link, out -> out.write("żółw"));
        assertThat(Files.readString(file)).isEqualTo("żółw");
        assertThat(link).isSymbolicLink();
    }

    @Test
    void writesThroughALinkWhoseTargetIsNotThereYet(@TempDir Path folder) throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("out"));
        OutputFile.write(link, out -> out.write("new"));
        assertThat(folder.resolve("out")).hasContent("new");
    }

    @Test
    void theApiRefusesANameThatPromisesAnotherFormat(@TempDir Path folder) {
        Path file = folder.resolve("figure.svg");
        SavedComparison saved = SavedComparison.of(
                new Comparison(Settings.of(Channels.rps(), new Lengths(1, 1)), List.of(), 1).snapshot());
        assertThatThrownBy(() -> saved.save(file)).hasMessageContaining("JSON, not a .svg file");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theApiWritesAContestTestUnderAnyName(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("test.json");
        TestFile test = new TestFile(List.of(new TestFile.Case(Bits.parse("0"), Bits.parse("1"))));
        test.write(file);
        assertThat(TestFile.read(file)).isEqualTo(test);
    }

    @Test
    void knowsOneFileUnderTwoNamesEvenBeforeItExists(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("out");
        Path alias = Files.createSymbolicLink(folder.resolve("here"), folder).resolve("out");
        assertThat(OutputFile.overwrites(file, alias)).isTrue();
        Files.createFile(file);
        assertThat(OutputFile.overwrites(file, alias)).isTrue();
        assertThat(OutputFile.overwrites(file, folder.resolve("other"))).isFalse();
    }
}
