package dev.deuce.simulator.cli.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.simulator.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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

    @Test
    void namesTheStartAndSaysWhenDeadEndsWereRemoved(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("dead.yaml"), """
                moves: {a: [0, 1], b: [0, 1]}
                start: rest
                states:
                  free: [[free, rest], [rest, last]]
                  rest: [[free, null], [null, null]]
                  last: [[null, null], [null, null]]
                """);
        String note = "dead ends are never entered, so 1 pair of moves counts as forbidden";
        assertThat(Run.of("limits", "--channel", file.toString()).out()).contains("starting in state rest", note);
        assertThat(Run.of("limits", "--channel", file.toString(), "--format", "json")
                        .out())
                .contains("\"start\" : \"rest\"", "\"deadEndPairs\" : 1");
        assertThat(Run.of("compare", "--channel", file.toString(), "--bits=9", "--trials=2")
                        .out())
                .contains(note);
        assertThat(Run.of("limits").out()).doesNotContain("dead end");
    }

    @Test
    void aChannelBeyondTheBudgetIsComparedWithoutABound(@TempDir Path folder) throws IOException {
        // Any two different moves are allowed, so every state has 4094 maximal rectangles.
        List<Integer> moves = IntStream.range(0, 12).boxed().toList();
        StringBuilder yaml = new StringBuilder("moves: {a: " + moves + ", b: " + moves + "}\nstates:\n");
        for (int state = 0; state < 100; state++) {
            int from = state;
            yaml.append("  " + state + ": "
                    + moves.stream()
                            .map(a -> moves.stream()
                                    .map(b -> a.equals(b) ? null : (from + a + 2 * b) % 100)
                                    .toList())
                            .toList()
                    + "\n");
        }
        Path file = Files.writeString(folder.resolve("wide.yaml"), yaml);
        Run run = Run.of(
                "compare", "--channel", file.toString(), "--bits=10", "--trials=2", "--codings=two-bit,arithmetic");
        assertThat(run.status()).isZero();
        assertThat(run.out())
                .contains("No lower bound was found", "Skipped arithmetic: solving wide takes more than its budget")
                .containsPattern("two-bit +\\d");
    }

    /** A digit of the mirror code is heard twice, so its information follows from the nine things that can be heard. */
    @ParameterizedTest
    @ValueSource(doubles = {0.001, 0.01, 0.1, 0.5})
    void underNoiseItGivesTheMirrorCodesRateBelowTheBound(double noise) throws IOException {
        double[] chance = {1 - noise, noise / 2, noise / 2};
        double information = 0;
        for (int heard = 0; heard < 9; heard++) {
            double[] likelihood = new double[3];
            for (int digit = 0; digit < 3; digit++) {
                likelihood[digit] = chance[(heard + digit) % 3] * chance[(heard / 3 + digit) % 3];
            }
            information += likelihood[0]
                    * Math.log(3 * likelihood[0] / Arrays.stream(likelihood).sum())
                    / Math.log(2);
        }
        JsonNode noisy = new ObjectMapper()
                .readTree(Run.of("limits", "--noise", "" + noise, "--format", "json")
                        .out())
                .get("noisy");
        assertThat(noisy.get("achievedRate").asDouble()).isCloseTo(information, within(1e-9));
        assertThat(noisy.get("upperBound").asDouble()).isBetween(information, 2.0601660);
        assertThat(noisy.get("estimatedRounds").asDouble()).isGreaterThan(10_000 / information);
    }

    @Test
    void eachFigureUnderNoiseSaysWhatItIs() {
        assertThat(Run.of("limits", "--noise", "0.01").out())
                .containsPattern("1.5638 .*achievable")
                .containsPattern("2.0602 +upper bound")
                .containsPattern("6432 +estimate")
                .contains("A plays P P | K N | N K");
        assertThat(Run.of("limits", "--format", "json").out()).doesNotContain("noisy");
    }
}
