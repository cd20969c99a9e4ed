package dev.deuce.simulator.cli.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.simulator.cli.Run;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class StrategyCommandTest {
    private static String plain(String format) {
        return Run.of("strategy", "--channel", "bmc", "--coding", "subdivision:posts=0", "--format", format)
                .out();
    }

    @Test
    void withoutPostsItIsSchalkwijksCode() throws IOException {
        JsonNode strategy = new ObjectMapper().readTree(plain("json"));
        assertThat(strategy.get("estimatedRate").asDouble()).isCloseTo(2 * 0.61914, within(1e-4));
        double information = 0;
        double rounds = 0;
        for (JsonNode node : strategy.at("/trees/0/nodes")) {
            double chance = node.get("chance").asDouble();
            if (node.get("kind").asText().equals("leaf")) {
                information -= chance * Math.log(chance) / Math.log(2);
            } else {
                rounds += chance;
            }
        }
        assertThat(information / rounds).isCloseTo(2 * 0.61914, within(1e-4));
    }

    @Test
    void theFirstRoundPartsTheCellsByTheProductOfTheMoves() {
        List<String[]> cells = plain("csv")
                .lines()
                .filter(line -> line.startsWith("1,1,round,"))
                .map(line -> line.split(",", -1))
                .toList();
        assertThat(cells).hasSize(9);
        for (String[] cell : cells) {
            boolean product = cell[9].equals("1") && cell[10].equals("1");
            assertThat(cell[11]).matches(product ? "[a-z]" : "2");
        }
        assertThat(plain("table"))
                .contains("estimate for these trees", "1: round, chance 1.00000", "0 | 2 2 2")
                .containsPattern("\n {8}3: round")
                .doesNotContain("A post");
    }

    @Test
    void saysWhyThereIsNone() {
        assertThat(Run.of("strategy", "--channel", "rps").err()).contains("subdivision declines", "one state");
        assertThat(Run.of("strategy", "--channel", "bmc", "--coding", "guarded").err())
                .contains("only subdivision");
        assertThat(Run.of("strategy", "--channel", "bmc", "--bits", "0").out()).contains("no bits");
    }

    @Test
    void theDefaultChannelIsOneThatHasAStrategy() {
        assertThat(Run.of("strategy").out()).startsWith("Strategy of subdivision on bmc for 5000:5000 bits");
    }

    @Test
    void showsPostsOnlyForMessagesThatAreLongEnoughToUseThem() {
        assertThat(Run.of("strategy", "--bits", "5000").out()).contains(": post, chance");
        assertThat(Run.of("strategy", "--bits", "100").out())
                .contains(": round, chance")
                .doesNotContain(": post, chance");
    }
}
