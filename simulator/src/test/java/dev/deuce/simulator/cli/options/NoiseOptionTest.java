package dev.deuce.simulator.cli.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.simulator.cli.Run;
import dev.deuce.simulator.match.Failure;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NoiseOptionTest {
    private static final String COMPARE = "compare --codings arithmetic --bits 40 --trials 300 --seed 9";

    private static Run run(String line) {
        return Run.of(line.split(" "));
    }

    private static JsonNode json(String line) throws IOException {
        return new ObjectMapper().readTree(run(line + " --format json").out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"table", "json", "csv"})
    void zeroChangesNothingAndNeitherDoThreads(String format) {
        String line = COMPARE + " --format " + format;
        assertThat(run(line + " --noise 0")).isEqualTo(run(line));
        assertThat(run(line + " --noise 0.01 --threads 1")).isEqualTo(run(line + " --noise 0.01 --threads 3"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"NaN", "-0.1", "1.5", "Infinity", "5%", "0,1", "0.1:", "0:2", "0:0:0"})
    void onlyProbabilitiesAreAccepted(String noise) {
        Run run = run(COMPARE + " --noise " + noise);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("noise", noise);
    }

    @Test
    void theTableWarnsOfBiasAndShowsNoLimit() {
        Run run = run("compare --trials 50 --noise 0.0001");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .contains("only the trials that survived", "95% low")
                .doesNotContain("over limit", "lower bound", "points");
        assertThat(run.out().lines().takeWhile(line -> !line.startsWith("Rates")))
                .allMatch(line -> line.length() <= 100);
    }

    @Test
    void jsonAndCsvAgreeAndTheKindsAddUp() throws IOException {
        JsonNode row = json(COMPARE + " --noise 0.01").at("/results/0");
        String text = run(COMPARE + " --noise 0.01 --format csv").out();
        CSVRecord csv = CSVFormat.DEFAULT
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(text))
                .getRecords()
                .get(0);
        double sum = 0;
        for (Failure.Kind kind : Failure.Kind.values()) {
            sum += row.at("/failureRatesByKind/" + kind.label() + "/rate").asDouble();
        }
        assertThat(sum).isPositive().isCloseTo(row.get("failures").asDouble() / 300, within(1e-12));
        assertThat(row.get("failureRate").asDouble()).isCloseTo(sum, within(1e-12));
        assertThat(row.get("aboveLimit").isNull()).isTrue();
        assertThat(csv.get("failureRateCiLow"))
                .isEqualTo(row.at("/failureRateCi/0").asText());
        assertThat(csv.get("forbiddenRoundRateCiHigh"))
                .isEqualTo(row.at("/failureRatesByKind/forbidden-round/ci/1").asText());
    }

    @Test
    void aReplayRepeatsTheFailureAndShowsItsCause() throws IOException {
        JsonNode examples = json(COMPARE + " --noise 0.01").at("/results/0/failureExamples");
        assertThat(examples).hasSize(3);
        for (JsonNode example : examples) {
            String replay = example.get("replay").asText().replace("./deuce ", "") + " --trace";
            assertThat(run(replay).out())
                    .contains(example.get("message").asText(), " heard ")
                    .doesNotContain("Exception");

            JsonNode noisy = json(replay);
            JsonNode clean = json(replay.replace(" --noise 0.01", ""));
            int first = noisy.at("/misheard/0/round").asInt();
            assertThat(first).isPositive();
            for (int round = 0; round < first; round++) {
                assertThat(noisy.get("moves").get(round))
                        .isEqualTo(clean.get("moves").get(round));
            }
        }
    }

    @Test
    void ownMessagesTakeTheirNoiseFromTheSeed() {
        String line = "exchange --a 1011001011 --b 0110100111 --noise 1 --trace --format csv --seed ";
        List<String> lines = run(line + 1).out().lines().toList();
        assertThat(lines.get(0)).isEqualTo("round,a,b,state,heardByA,heardByB");
        String[] first = lines.get(1).split(",", -1);
        assertThat(first[4]).isIn("P", "K", "N").isNotEqualTo(first[2]);
        assertThat(first[5]).isIn("P", "K", "N").isNotEqualTo(first[1]);
        assertThat(IntStream.range(0, 8)
                        .mapToObj(seed -> run(line + seed).out())
                        .distinct())
                .hasSizeGreaterThan(1);
    }

    @Test
    void theTableLeadsWithTheCodingThatDeliversAndBracketsTheMeansOfSurvivors() {
        List<String> lines = run("compare --trials 60 --noise 0.0003 --codings arithmetic,resilient")
                .out()
                .lines()
                .dropWhile(line -> !line.startsWith("coding"))
                .toList();
        assertThat(lines.get(0)).matches("coding +failed +mean .* missed");
        assertThat(lines.get(1)).matches("resilient +0 +63\\d\\d\\.00 .* 60");
        assertThat(lines.get(2)).matches("arithmetic +(5\\d) +\\(48\\d\\d\\.\\d\\d\\) .* \\1");
    }
}
