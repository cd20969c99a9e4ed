package dev.deuce.simulator.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    private static Settings settings(InputKind kind, long seed, int a, int b) {
        return new Settings(
                Channels.rps(),
                new Lengths(a, b),
                kind,
                seed,
                Optional.empty(),
                OptionalLong.empty(),
                SymmetricNoise.NONE);
    }

    @Test
    void neighbouringSeedsShareNoMessage() {
        Set<Bits> messages = new HashSet<>();
        for (int seed = 0; seed < 30; seed++) {
            for (int number = 0; number < 30; number++) {
                Trial trial = settings(InputKind.RANDOM, seed, 64, 64).trial(number);
                messages.addAll(List.of(trial.a(), trial.b()));
            }
        }
        assertThat(messages).hasSize(2 * 30 * 30);
    }

    @ParameterizedTest
    @CsvSource({"70,200", "200,70", "64,64"})
    void relatedMessagesAgreeAsFarAsBothReach(int a, int b) {
        int common = Math.min(a, b);
        Trial equal = settings(InputKind.EQUAL, 1, a, b).trial(3);
        Trial opposite = settings(InputKind.COMPLEMENT, 1, a, b).trial(3);
        assertThat(equal.a().toString())
                .contains("0", "1")
                .startsWith(equal.b().toString().substring(0, common));
        assertThat(opposite.a().toString())
                .startsWith(opposite.b().complement().toString().substring(0, common));
    }

    @ParameterizedTest
    @CsvSource({"ZEROS,00000", "ONES,11111", "ALTERNATING,01010"})
    void fixedMessagesGetANewKeyInEachTrial(InputKind kind, String message) {
        Settings settings = settings(kind, 1, 5, 5);
        assertThat(settings.trial(0).b()).hasToString(message);
        assertThat(settings.trial(0).whitening()).isNotEqualTo(settings.trial(1).whitening());
    }

    @Test
    void eachWithMethodChangesItsOwnSetting() {
        Channel other = Channels.rps(3, 3);
        SymmetricNoise noise = new SymmetricNoise(0.5);

        assertThat(Settings.of(Channels.rps(), new Lengths(1, 1))
                        .withNoise(noise)
                        .withRoundCap(9)
                        .withWhitening(Whitening.NONE)
                        .withSeed(7)
                        .withInputs(InputKind.ONES)
                        .withLengths(new Lengths(2, 3))
                        .withChannel(other))
                .isEqualTo(new Settings(
                        other,
                        new Lengths(2, 3),
                        InputKind.ONES,
                        7,
                        Optional.of(Whitening.NONE),
                        OptionalLong.of(9),
                        noise));
    }
}
