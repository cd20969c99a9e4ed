package dev.deuce.simulator.cli.audit;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.simulator.cli.FaultyCodings;
import dev.deuce.simulator.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorstCaseCommandTest {
    @TempDir
    Path folder;

    @Test
    void theInputsAreSavedAndTakeAsLongInExchange() throws IOException {
        Path file = folder.resolve("slow.txt");
        JsonNode worst = json(Run.of("worst-case", "--bits=60", "--key=7", "--format=json", "--save-test=" + file));
        String a = worst.get("a").asText();
        String b = worst.get("b").asText();
        assertThat(Files.readAllLines(file)).containsExactly("60 1", a, b);
        assertThat(worst.get("method").asText()).isEqualTo("beam");
        assertThat(worst.get("guarantee").isNull()).isTrue();
        assertThat(json(Run.of("exchange", "--a", a, "--b", b, "--key=7", "--format=json"))
                        .get("rounds"))
                .isEqualTo(worst.get("rounds"));
    }

    @Test
    void theTableShowsOnlyShortInputs() {
        assertThat(Run.of("worst-case", "--bits=4").out())
                .contains("exact: no input is slower", "256 transcripts")
                .containsPattern("\na +[01]{4}\\R");
        assertThat(Run.of("worst-case", "--bits=200", "--beam=2").out())
                .contains("the worst found", "beam of 2", "--format json")
                .doesNotContainPattern("[01]{200}");
    }

    @Test
    void csvHasOneRow() {
        assertThat(Run.of("worst-case", "--bits=4", "--format=csv").out())
                .hasLineCount(2)
                .contains(",true,exhaustive,256,");
    }

    @Test
    void onlyABuiltInGuaranteeIsAFact() throws IOException {
        assertThat(FaultyCodings.run("worst-case", "--coding", FaultyCodings.LOSSY, "--bits=20")
                        .out())
                .contains("999 (the coding's own claim)");
        JsonNode guarded = json(Run.of("worst-case", "--coding=guarded", "--bits=20", "--format=json"));
        assertThat(guarded.get("guaranteeClaimed").toString()).isEqualTo("false");
    }

    @Test
    void aFailureComesWithItsInputsHoweverLong() {
        Run run = FaultyCodings.run("worst-case", "--coding", FaultyCodings.LOSSY, "--bits=200");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("player-error", "not a split rule").containsPattern("\nb +[01]{200}");
        assertThat(FaultyCodings.run("worst-case", "--coding=crashing").status())
                .isEqualTo(1);
        assertThat(Run.of("worst-case", "--bits=8", "--round-cap=5").out()).contains("round-cap");
    }

    @ParameterizedTest
    @CsvSource({
        "--bits=3:4,equal lengths",
        "--bits=5001,1 to 5000",
        "--bits=0,1 to 5000",
        "--beam=0,beam width",
        "--beam=9000,too large",
        "--bits=1000001,at most 2000000"
    })
    void badInputWritesNothing(String option, String cause) {
        Run run = Run.of("worst-case", option, "--save-test=" + folder.resolve("slow.txt"));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(cause);
        assertThat(folder).isEmptyDirectory();
    }

    private static JsonNode json(Run run) throws IOException {
        assertThat(run.status()).as(run.err()).isZero();
        return new ObjectMapper().readTree(run.out());
    }
}
