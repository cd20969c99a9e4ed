package dev.deuce.simulator.cli.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.simulator.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RawReadCommandsTest {
    /** Reads of blocks in format 1, as a sequencer might deliver them. */
    private static final Path READS = Path.of("src/test/resources/raw-reads");

    private static final String FLANKS = "ACACGACGCTCTTCCGATCT,AGATCGGAAGAGCACACGTCT";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "lane1 lane2",
                "one-N",
                "one-deletion",
                "one-insertion",
                "one-substitution",
                "reverse",
                "trimmed",
                "primers",
                "read-through"
            })
    void rawReadsOfFormat1AreRestored(String names) {
        List<String> command = new ArrayList<>(List.of("decode", "--channel", "dna:run=3", "--out", path("note")));
        Stream.of(names.split(" "))
                .forEach(name -> command.add(READS.resolve(name + ".fastq.gz").toString()));
        if (names.matches("primers|read-through")) {
            command.addAll(List.of("--flanks", FLANKS));
        }

        Run run = Run.of(command.toArray(String[]::new));

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(folder.resolve("note")).hasSameBinaryContentAs(READS.resolve("note.txt"));
    }

    @Test
    void simulatedReadsInSeveralFormatsMakeOnePool() throws IOException {
        Run.of(
                "encode",
                READS.resolve("note.txt").toString(),
                "--channel",
                "dna:run=3",
                "--flanks",
                FLANKS,
                "--out",
                path("order.csv"));
        Run.of("reads", path("order.csv"), "--errors", "6%", "--coverage", "8", "--out", path("lane.fastq.gz"));
        Files.writeString(folder.resolve("cut.fastq"), "@cut\nACGT\n+\nF\n");

        Run run = Run.of(
                "decode",
                path("cut.fastq"),
                path("lane.fastq.gz"),
                "--channel",
                "dna:run=3",
                "--flanks",
                FLANKS,
                "--out",
                path("note"),
                "--format",
                "json");

        JsonNode json = new ObjectMapper().readTree(run.out());
        assertThat(List.of("reads", "clusters", "rebuilt"))
                .map(key -> json.get(key).asInt())
                .containsExactly(1 + 17 * 8, 17, 17);
        assertThat(json.get("errorRates").fieldNames()).toIterable().containsExactly("sub", "del", "ins");
        assertThat(json.at("/errorRates/del").asDouble()).isBetween(0.022, 0.032);
        assertThat(run.err()).contains("cut.fastq, line 1");
        assertThat(folder.resolve("note")).hasSameBinaryContentAs(READS.resolve("note.txt"));
    }

    @Test
    void withoutErrorsEachStrandHasItsReadsAndHalfAreTurned() throws IOException {
        List<String> reads = simulate("AAC\nAAG\n", "--errors 0 --coverage 2000");

        assertThat(reads).containsOnly("AAC", "GTT", "AAG", "CTT").hasSize(4000);
        assertThat(reads).filteredOn(read -> read.matches("AAC|GTT")).hasSize(2000);
        assertThat(reads.subList(0, 1000)).filteredOn("AAC"::equals).hasSizeBetween(200, 300);
        assertThat(simulate("AAC\nAAG\n", "--errors 0 --coverage 2000")).isEqualTo(reads);
        assertThat(simulate("AAC\nAAG\n", "--errors 0 --coverage 2000 --seed 2"))
                .isNotEqualTo(reads);
    }

    /** Of a strand of zeros, the ones are the changed symbols and half of the inserted ones. */
    @Test
    void theErrorsComeAtTheirRates() throws IOException {
        String reads = String.join(
                "",
                simulate("0".repeat(1000), "--errors sub=0.03,del=0.1,ins=0.02 --coverage 500 --channel rll:d=1,k=7"));
        double steps = 500_000 / 0.98;

        assertThat(reads.length() / steps).isCloseTo(0.9, within(0.002));
        assertThat(reads.replace("0", "").length() / steps).isCloseTo(0.04, within(0.001));
    }

    /** A Poisson count with a log-normal mean m has the variance m + m^2 (e^(s^2) - 1). */
    @Test
    void theCoverageHasItsMeanSpreadAndDropout() throws IOException {
        String strands =
                IntStream.range(4096, 8192).mapToObj(Integer::toBinaryString).collect(Collectors.joining("\n"));

        Collection<Long> counts =
                simulate(strands, "--errors 0 --coverage 20 --spread 0.5 --dropout 0.25 --channel rll:d=1,k=7").stream()
                        .collect(Collectors.groupingBy(read -> read, Collectors.counting()))
                        .values();

        SummaryStatistics statistics = new SummaryStatistics();
        counts.forEach(statistics::addValue);
        assertThat(counts.size() / 4096.0).isCloseTo(0.75, within(0.025));
        assertThat(statistics.getMean()).isCloseTo(20, within(0.7));
        assertThat(statistics.getVariance()).isCloseTo(20 + 400 * Math.expm1(0.25), within(20.0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ACGT | --errors 6                 | as in 0.06 for 6%
            ACGT | --errors 0,06              | a rate such as 0.06
            ACGT | --errors sub=0.1,sub=0.2   | twice
            ACGT | --errors sub=0.5,del=0.5   | at most 0.75
            ACGT | --coverage 0               | above 0
            ACGT | --coverage 2.5             | without a spread
            ACGT | --dropout 2                | as in 0.02 for 2%
            ACGT | --spread -1                | from 0 to 5
            0101 | --seed 1                   | strands.txt:1: '0' is not in the alphabet ACGT
            >a   | --seed 1                   | holds no strand
            """)
    void aMistakeIsNamedAndNothingIsWritten(String strands, String options, String cause) throws IOException {
        Run run = reads(strands, options);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(cause);
        assertThat(folder.toFile().list()).containsExactly("strands.txt");
    }

    private List<String> simulate(String strands, String options) throws IOException {
        assertThat(reads(strands, options).status()).isZero();
        List<String> lines = Files.readAllLines(folder.resolve("reads.fastq"));
        return IntStream.range(0, lines.size() / 4)
                .mapToObj(record -> lines.get(4 * record + 1))
                .toList();
    }

    private Run reads(String strands, String options) throws IOException {
        Files.writeString(folder.resolve("strands.txt"), strands);
        return Run.of(Stream.concat(
                        Stream.of("reads", path("strands.txt"), "--out", path("reads.fastq")),
                        Stream.of(options.split(" ")))
                .toArray(String[]::new));
    }

    private String path(String name) {
        return folder.resolve(name).toString();
    }
}
