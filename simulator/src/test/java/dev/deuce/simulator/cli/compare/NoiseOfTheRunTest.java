package dev.deuce.simulator.cli.compare;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.simulator.cli.Run;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Without a parameter, {@code resilient} is built for the noise that it meets. */
class NoiseOfTheRunTest {
    @ParameterizedTest
    @CsvSource({"0.05, 0.05", "0.1, 0.1", "0.02:0.1, 0.1", "0, 0.01"})
    void itPlaysAsIfItWereGivenThatLevel(String noise, String level) throws IOException {
        JsonNode rows = json("compare --bits=500 --trials=10 --noise=" + noise + " --codings=resilient,resilient:noise="
                        + level)
                .get("results");

        assertThat(rows.get(0).get("failures").asInt()).isZero();
        assertThat(rows.get(0).get("histogram")).isEqualTo(rows.get(1).get("histogram"));

        String exchange = "exchange --trial=0 --bits=500 --trace --noise=" + noise + " --coding=resilient";
        assertThat(json(exchange).get("moves"))
                .isNotEmpty()
                .isEqualTo(json(exchange + ":noise=" + level).get("moves"));
    }

    @Test
    void aLevelThatWasGivenHoldsWhateverItMeets() throws IOException {
        String exchange = "exchange --trial=0 --bits=500 --trace --coding=resilient:noise=0.1 --noise=";

        assertThat(json(exchange + "0.01").get("moves"))
                .isNotEmpty()
                .isEqualTo(json(exchange + "0").get("moves"));
    }

    private static JsonNode json(String command) throws IOException {
        Run run = Run.of((command + " --format=json").split(" "));
        assertThat(run.out()).as(run.err()).isNotEmpty();
        return new ObjectMapper().readTree(run.out());
    }
}
