package dev.deuce.codings.resilient;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.DirectionalNoise;
import dev.deuce.core.channel.Noise;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.Lengths;
import org.junit.jupiter.api.Test;

class NoiseLevelTest {
    @Test
    void aDirectionWithoutBitsDoesNotCount() {
        Noise noise = new DirectionalNoise(0.02, 0.2);

        assertThat(level(noise, new Lengths(10, 10))).isEqualTo(0.2);
        assertThat(level(noise, new Lengths(10, 0))).isEqualTo(0.02);
    }

    @Test
    void aNoiseOfOnesOwnIsEstimatedFromAbove() {
        Noise everyTwentieth = (sender, moves, random) ->
                move -> Math.floorMod(random.getAsLong(), 20) == 0 ? (move + 1) % moves : move;

        assertThat(level(everyTwentieth, new Lengths(10, 10))).isBetween(0.05, 0.055);
    }

    @Test
    void moreNoiseThanItCanBeBuiltForGetsItsStrongestCode() {
        assertThat(level(new SymmetricNoise(0.5), new Lengths(10, 10))).isEqualTo(Resilient.MOST_NOISE);
    }

    private static double level(Noise noise, Lengths lengths) {
        return NoiseLevel.symmetric(noise, Channels.rps(), lengths).probability();
    }
}
