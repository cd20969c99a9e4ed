package dev.deuce.simulator.cli.options;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.simulator.Jvm;
import dev.deuce.simulator.cli.Main;
import dev.deuce.simulator.cli.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChannelOptionTest {
    @Test
    void aFilePlaysLikeTheBuiltInChannelThatItDescribes() {
        Run fromFile = exchange(Jvm.ROOT.resolve("docs/channels/rps.yaml").toString());

        assertThat(fromFile.status()).isZero();
        assertThat(fromFile.out()).isEqualTo(exchange("rps").out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"missing.yaml", "rsp:lead=3", ""})
    void anUnknownChannelListsTheBuiltInOnes(String spec) {
        Run run = exchange(spec);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("'" + spec + "'", "no such file", "rps, rll", "dna");
    }

    @Test
    @Tag("slow")
    void playOnABuiltInChannelLoadsNoParser(@TempDir Path folder) throws Exception {
        Path log = folder.resolve("log");
        Process process = Jvm.command(List.of(), List.of("-verbose:class", Main.class.getName(), "play"))
                .redirectInput(Files.writeString(folder.resolve("in"), "Algosia\n1 1\n0\nP\n")
                        .toFile())
                .redirectOutput(log.toFile())
                .start();
        process.waitFor();

        assertThat(Files.readString(log))
                .contains("ContestPlayer")
                .doesNotContain("com.fasterxml.jackson", "org.yaml.snakeyaml");
    }

    private static Run exchange(String channel) {
        return Run.of("exchange", "--channel", channel, "--a", "1011", "--b", "01", "--trace", "--format", "csv");
    }
}
