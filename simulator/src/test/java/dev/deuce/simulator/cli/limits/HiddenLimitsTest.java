package dev.deuce.simulator.cli.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.ChannelBuilder;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.cli.Run;
import dev.deuce.simulator.results.summary.HiddenLimits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HiddenLimitsTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    private static JsonNode limits(String channel, String bits) throws IOException {
        return JSON.readTree(Run.of("limits", "--channel", channel, "--bits", bits, "--format", "json")
                .out());
    }

    /** Both sides hear the same table, whose rows are parted by slashes, and the states follow each other in a ring. */
    private static JsonNode limitsOfTable(String table, String... states) throws IOException {
        List<List<String>> heard = Arrays.stream(table.split("/"))
                .map(row -> List.of(row.split("")))
                .toList();
        List<String> moves = List.of("0", "1", "2").subList(0, heard.size());
        ChannelBuilder builder = Channel.builder("table", moves, moves, List.of(states));
        for (int state = 0; state < states.length; state++) {
            for (String a : moves) {
                for (String b : moves) {
                    builder.allow(states[state], a, b, states[(state + 1) % states.length]);
                }
            }
        }
        Channel channel = builder.hears(Side.A, heard).hears(Side.B, heard).build();
        return JSON.valueToTree(HiddenLimits.of("table", channel, new Lengths(5000, 5000), OptionalInt.empty()));
    }

    @Test
    void theMultiplyingChannelHasShannonsFigures() throws IOException {
        JsonNode limits = limits("bmc", "5000");
        assertThat(limits.get("innerBound").asDouble()).isCloseTo(2 * 0.61695, within(1e-4));
        assertThat(limits.get("outerBound").asDouble()).isCloseTo(2 * 0.69424, within(1e-4));
        assertThat(limits.get("takingTurns").asDouble()).isEqualTo(1);
        assertThat(limits.get("certified").asBoolean(true)).isFalse();
        assertThat(limits.has("worstCaseRounds") || limits.has("plans")).isFalse();
        assertThat(Run.of("limits", "--channel", "bmc").out())
                .contains("7202.10  lower bound", "NOT CERTIFIED", "can beat it", "0.6942  0.6942");
        assertThat(Run.of("limits", "--channel", "bmc", "--format", "csv").out())
                .startsWith("rateA,rateB,bound\n")
                .containsPattern("\n0\\.6169\\d*,0\\.6169\\d*,inner\n")
                .containsPattern("\n0\\.6942\\d*,0\\.6942\\d*,outer\n");
    }

    @Test
    void theBoundsAreAtTheRatioOfTheLengthsAndTheCapacityAtTheBestOne() throws IOException {
        JsonNode oneWay = limits("bmc", "5000:0");
        assertThat(oneWay.get("innerBound").asDouble()).isCloseTo(1, within(1e-4));
        assertThat(oneWay.get("outerBound").asDouble()).isCloseTo(1, within(1e-4));
        assertThat(oneWay.get("capacityUpperBound").asDouble()).isCloseTo(2 * 0.69424, within(1e-4));
        assertThat(limits("bmc", "0").get("outerBound").isNull()).isTrue();
        JsonNode uneven = limitsOfTable("101/200/201", "open");
        assertThat(uneven.get("innerBound").asDouble()).isCloseTo(2 * 0.8759, within(2e-4));
        assertThat(uneven.get("outerBound").asDouble()).isCloseTo(2 * 0.9476, within(2e-4));
    }

    @Test
    void boundsThatMeetAreCertified() throws IOException {
        // The third move is a copy of the second, on a channel that otherwise hides nothing.
        JsonNode limits = limitsOfTable("011/100/100", "open");
        assertThat(limits.get("innerBound").asDouble()).isCloseTo(2, within(1e-6));
        assertThat(limits.get("certified").asBoolean()).isTrue();
    }

    @Test
    void severalStatesHaveOnlyTheOuterBound() throws IOException {
        JsonNode limits = limitsOfTable("00/01", "even", "odd");
        assertThat(List.of("innerBound", "capacity", "takingTurns"))
                .allMatch(key -> limits.get(key).isNull());
        assertThat(limits.get("innerBoundReason").asText()).contains("one state");
        assertThat(limits.get("outerBound").asDouble()).isCloseTo(2 * 0.69424, within(1e-4));
    }

    @Test
    void anOrdinaryChannelHasBothBoundsToo() throws IOException {
        JsonNode limits = limits("adder", "5000:2500");
        assertThat(limits.get("innerBound").asDouble()).isCloseTo(1.5, within(1e-6));
        assertThat(limits.get("outerBound").asDouble()).isCloseTo(1.5, within(1e-6));
    }

    @Test
    void whatNeedsEveryMoveIsRefused() {
        for (String option : List.of("--exact=2", "--noise=0.01")) {
            Run run = Run.of("limits", "--channel", "bmc", option);
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.out()).isEmpty();
            assertThat(run.err()).contains(option.substring(2, 7), "hides moves");
        }
    }

    @Test
    void exactBoundsPrintAsRoundNumbers(@TempDir Path folder) throws IOException {
        // The last two moves of a side sound alike, so each side sends exactly one bit a round.
        Path file = Files.writeString(folder.resolve("alike.yaml"), """
                moves: {a: [x, y, z], b: [x, y, z]}
                states: {s: [[s, s, s], [s, s, s], [s, s, s]]}
                hears:
                  a: [[p, q, q], [p, q, q], [p, q, q]]
                  b: [[p, p, p], [q, q, q], [q, q, q]]
                """);
        assertThat(Run.of("limits", "--channel", file.toString()).out())
                .containsPattern("inner bound +2.000000 ")
                .containsPattern("outer bound +2.000000 ")
                .containsPattern("mean rounds +5000.00 ");
        assertThat(Run.of("limits", "--channel", "adder").out())
                .containsPattern("at most +2.0000000 ")
                .containsPattern("mean rounds +5000.00 ");
        assertThat(Run.of("compare", "--channel", "adder", "--trials", "2").out())
                .containsPattern("lower bound +5000.00 +0.50000");
    }
}
