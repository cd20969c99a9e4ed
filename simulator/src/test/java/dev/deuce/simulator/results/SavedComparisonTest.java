package dev.deuce.simulator.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.codings.Codings;
import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.Jvm;
import dev.deuce.simulator.cli.Run;
import dev.deuce.simulator.experiment.Comparison;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.io.ChannelFile;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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

        assertThat(saved.settings().channel()).isEqualTo(channel);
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
                .extracting(Origin.Plugin::sha256)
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

        assertThat(saved.settings().channel()).isEqualTo(Channels.rps(3, 3));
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

    /** The first text marks the line that the message must name. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "seed"      | "seed" : 1           | "seed" : 1.5            | 'seed' cannot be '1.5'
            "seed"      | "seed" : 1           | "seed" : [ 1 ]          | 'seed' cannot be a list
            {           | "seed" : 1,          | ``                      | the key 'seed' is missing
            "results"   | "histogram"          | "bars"                  | the key 'histogram' is missing
            "histogram" | "histogram" : {      | "histogram" : { "x": 1, | 'histogram' cannot have the key 'x'
            "results"   | "failuresByKind" : { | "failuresByKind" : { "x": 1 | unknown kind of failure 'x'
            "errors"    | "errors" : [         | "errors" : [ null       | 'errors' cannot be null
            "errors"    | "errors" : [         | "errors" : [ {}         | the key 'reason' is missing
            "bits"      | [ 30, 30 ]           | [ 30 ]                  | 'bits' must hold two lengths
            "inputs"    | "random"             | "randon"                | unknown kind of inputs 'randon'
            "target"    | "target" : 5000      | "target" : -1           | 'target' must be a whole number from 0
            """)
    void damageIsNamedWithItsLine(String mark, String right, String wrong, String cause) {
        String json = compare();
        long line = json.substring(0, json.indexOf(mark) + 1).lines().count();

        assertThatIOException()
                .isThrownBy(() -> read(json.replace(right, wrong).getBytes(StandardCharsets.UTF_8)))
                .withMessageContainingAll("saved.txt:" + line + ":", cause);
    }

    @Test
    void respeltNumbersAndDamagedDerivedFiguresChangeNothing() throws IOException {
        String json = compare();
        String changed = json.replace("\"trials\" : 50", "\"trials\" : 5.0e1")
                .replace("\"target\" : 5000", "\"target\" : \"5_000\"")
                .replace("\"overTarget\" : 0", "\"overTarget\" : \"none\"")
                .replace("\"failures\" : 0,", "")
                .replace("\"plugins\" : [ ]", "\"plugins\" : null");
        StringWriter again = new StringWriter();

        read(changed.getBytes(StandardCharsets.UTF_8)).writeJson(again);

        assertThat(again.toString()).isEqualTo(json);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mine", "rps", "rps:no such parameter"})
    void oneCallSavesResultsOnAChannelMadeInJava(String name) throws Exception {
        Channel channel = Channel.builder(name, List.of("x", "y"), List.of("-"), List.of("only"))
                .allow("only", "x", "-", "only")
                .allow("only", "y", "-", "only")
                .build();
        Coding coding = Codings.installed().find("arithmetic", Whitening.NONE);
        Results results = new Comparison(Settings.of(channel, new Lengths(9, 0)), List.of(coding), 4).run(1);

        SavedComparison.of(results).save(folder.resolve("saved.json"));

        SavedComparison saved =
                SavedComparison.read(folder.resolve("saved.json")).get(0);
        assertThat(saved.settings().channel()).isEqualTo(channel);
        assertThat(saved.results().rows().get(0).tally().histogram()).isEqualTo(Map.of(9L, 4L));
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
