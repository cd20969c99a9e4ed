package dev.deuce.simulator.cli.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.simulator.cli.FaultyCodings;
import dev.deuce.simulator.cli.Run;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TailCommandTest {
    @Test
    void estimatesTheStandardTail() throws IOException {
        JsonNode json = new ObjectMapper()
                .readTree(
                        Run.of("tail", "--samples", "2000", "--format", "json").out());

        assertThat(json.get("probability").asDouble()).isCloseTo(3.3e-15, withinPercentage(30));
        assertThat(json.at("/ci/0").asDouble())
                .isBetween(2e-15, json.get("probability").asDouble());
        assertThat(json.get("log10Probability").asDouble()).isCloseTo(-14.5, within(0.2));
        assertThat(json.get("method").asText()).isEqualTo("importance-sampling");
        assertThat(json.get("trusted").asBoolean()).isTrue();
    }

    @Test
    void isExactlyZeroAtAGuarantee() {
        assertThat(Run.of("tail", "--coding", "guarded", "--target", "5482").out())
                .contains("exactly 0, by the coding's guarantee")
                .doesNotContain("interval");
    }

    @Test
    void countsShortMessages() {
        assertThat(Run.of("tail", "--coding", "two-bit", "--bits", "4", "--target", "6")
                        .out())
                .contains("exactly 32 in 256 (0.125)");
        assertThat(Run.of("tail", "--coding", "two-bit", "--bits", "4", "--target", "6", "--format", "csv")
                        .out())
                .startsWith("coding,channel,bitsA,bitsB,target,seed,method,probability,ciLow,ciHigh,")
                .contains("two-bit,rps,4,4,6,1,enumeration,0.125,0.125,0.125,");
    }

    @Test
    void warnsOfTooFewSamples() {
        Run run = Run.of("tail", "--bits", "100", "--target", "106", "--samples", "30");

        assertThat(run.out()).contains("not to be trusted");
        assertThat(run.err()).contains("effective sample size is below 100");
    }

    @Test
    void refusesACodingWithoutAWalk() {
        Run run = FaultyCodings.run("tail", "--coding=" + FaultyCodings.LOSSY);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("is not a split rule");
    }

    @ParameterizedTest
    @CsvSource({
        "--target=-1,0 or more",
        "--samples=0,from 10 to",
        "--samples=9000000,samples fit",
        "--bits=1000000000 --target=1000000000,target can be at most"
    })
    void refusesBadInput(String options, String message) {
        Run run = Run.of(("tail " + options).split(" ", -1));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }
}
