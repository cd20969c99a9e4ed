package dev.deuce.simulator.cli.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.simulator.cli.Run;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsCommandTest {
    @Test
    void theTableKeepsBoundsAndEstimatesApartAndShowsTheSplits() {
        Run run = Run.of("limits");
        assertThat(run.status()).isZero();
        assertThat(run.out())
                .containsPattern("2.0601659 +certified upper bound")
                .containsPattern("4853.17 +lower bound")
                .containsPattern("4853.98 +estimate")
                .contains("P: 0.3333  K: 0.3333  N: 0.3333", "0.2398", "50.0% of the rounds");
        assertThat(run.out().lines()).allMatch(line -> line.length() <= 100);
    }

    @Test
    void aSideWithOneMoveGetsNoBits() throws IOException {
        JsonNode json = new ObjectMapper()
                .readTree(Run.of("limits", "--channel", "rll:d=1", "--format", "json")
                        .out());
        double golden = Math.log((1 + Math.sqrt(5)) / 2) / Math.log(2);
        assertThat(json.get("capacity").asDouble()).isCloseTo(golden, within(1e-8));
        assertThat(json.get("certified").booleanValue()).isTrue();
        assertThat(json.get("bits").toString()).isEqualTo("[5000,0]");
        assertThat(json.get("meanRounds").asDouble()).isCloseTo(5000 / golden, within(2.0));
        assertThat(json.at("/plans/0/splits")).hasSize(2);
    }

    @Test
    void theWorstCaseIsANumberOrNullWithAReason() throws IOException {
        JsonNode json = new ObjectMapper()
                .readTree(Run.of("limits", "--exact", "3", "--format", "json").out());
        assertThat(json.get("worstCaseRounds").asLong()).isEqualTo(5482);
        assertThat(json.at("/exact/2").toString()).isEqualTo("{\"rounds\":3,\"messages\":9}");

        JsonNode wide = new ObjectMapper()
                .readTree(Run.of("limits", "--channel", "rps:symbols=5", "--exact", "1", "--format", "json")
                        .out());
        assertThat(wide.get("worstCaseRounds").isNull()).isTrue();
        assertThat(wide.get("worstCaseReason").asText()).contains("up to 4 moves");
        assertThat(wide.at("/exact/0/messages").asInt()).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"limits", "compare"})
    void aSideWithRateZeroIsRefusedWithThatReason(String command) {
        Run run = Run.of(command, "--channel", "rll:d=1,k=3", "--bits", "5:5");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("side B has bits to send, but its rate on rll:d=1,k=3 is zero");
    }

    @Test
    void theRoundCapGrowsWithASlowChannel() throws IOException {
        Run run = Run.of("compare", "--channel", "rll:d=20,k=30", "--trials", "3", "--format", "json");
        JsonNode json = new ObjectMapper().readTree(run.out());
        assertThat(run.status()).isZero();
        assertThat(json.at("/results/0/mean").asDouble()).isGreaterThan(30_000);
        assertThat(json.get("skipped").toString()).contains("ternary", "it needs 3 by 1");
    }
}
