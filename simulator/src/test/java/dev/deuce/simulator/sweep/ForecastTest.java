package dev.deuce.simulator.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class ForecastTest {
    @Test
    void aSlowStartIsForgotten() {
        Forecast forecast = new Forecast();

        assertThat(forecast.timeLeft(1, 999, Duration.ofSeconds(1))).isEmpty();
        assertThat(forecast.timeLeft(10, 990, Duration.ofSeconds(2))).isEmpty();
        assertThat(forecast.timeLeft(210, 790, Duration.ofSeconds(4))).contains(Duration.ofMillis(7900));
    }
}
