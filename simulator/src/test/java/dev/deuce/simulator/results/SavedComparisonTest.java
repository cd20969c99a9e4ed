package dev.deuce.simulator.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.simulator.Jvm;
import dev.deuce.simulator.cli.Run;
import dev.deuce.simulator.io.ChannelFile;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedComparisonTest {
    @TempDir
    Path folder;

    @Test
    void aSavedComparisonNeedsNoneOfItsFilesAndIsWrittenBackUnchanged() throws IOException {
        Path file = Files.copy(Jvm.ROOT.resolve("docs/channels/battery.yaml"), folder.resolve("mine.yaml"));
        Channel channel = ChannelFile.read(file);
        String json = compare("--channel", file.toString(), "--noise", "0.01", "--round-cap", "900", "--key", "-7");
        Files.delete(file);

        SavedComparison saved = read(json.getBytes(StandardCharsets.UTF_8));

        assertThat(saved.channel()).isEqualTo(channel);
        assertThat(saved.results().rows().get(0).tally().failures()).isBetween(1L, 49L);
        StringWriter again = new StringWriter();
        saved.writeJson(again);
        assertThat(again.toString()).isEqualTo(json);
    }

    @Test
    void aPluginIsKnownByItsDigestAndAMissingOneByNone() throws IOException {
        Path jar = Files.writeString(folder.resolve("abc.jar"), "abc");
        String json = compare("--plugin", jar.toString(), "--plugin", "missing.jar");

        SavedComparison saved = read(json.getBytes(StandardCharsets.UTF_8));

        // The first example of FIPS 180.
        assertThat(saved.origin().plugins())
                .extracting(Plugin::sha256)
                .containsExactly("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad", null);
        assertThat(saved.errors()).extracting(CompareError::jar).containsExactly(jar.toString(), "missing.jar");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aRedirectOfPowerShellAndUnknownKeysChangeNothing(String charset) throws IOException {
        String json = compare("--channel", "rps:lead=3");
        String changed =
                "\uFEFF" + json.replace("\"sd\"", "\"later\": [{}], \"sd\"").replace("\n", "\r\n");

        SavedComparison saved = read(changed.getBytes(Charset.forName(charset)));

        assertThat(saved.channel()).isEqualTo(Channels.rps(3, 3));
        assertThat(saved.table().get(0).get("mean"))
                .isEqualTo(
                        new ObjectMapper().readTree(json).at("/results/0/mean").asDouble());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "format" : 1  | "format" : 2    | has format '2', but this version of Deuce reads only format 1
            "results"     | "checks"        | this JSON is not the output of 'deuce compare --format json'
            "seed" : 1,   | "seed" : 1      | not valid JSON
            "mean" :      | "mean" : 1, "m": | do not match
            "rps"         | "gone.yaml"     | unknown channel
            """)
    void anythingElseIsRefusedByName(String right, String wrong, String cause) {
        byte[] bytes = compare().replace(right, wrong).getBytes(StandardCharsets.UTF_8);

        assertThatIOException().isThrownBy(() -> read(bytes)).withMessageContainingAll("saved.txt", cause);
    }

    private static String compare(String... more) {
        Stream<String> words =
                Stream.of("compare --codings arithmetic --bits 30 --trials 50 --format json".split(" ", -1));
        return Run.of(Stream.concat(words, Stream.of(more)).toArray(String[]::new))
                .out();
    }

    private SavedComparison read(byte[] bytes) throws IOException {
        return SavedComparison.read(Files.write(folder.resolve("saved.txt"), bytes))
                .get(0);
    }
}
