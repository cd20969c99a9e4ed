package dev.deuce.core.channel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.deuce.core.coding.Lengths;
import dev.deuce.core.internal.transcript.Fingerprint;
import dev.deuce.testkit.Tables;
import java.util.List;
import org.junit.jupiter.api.Test;

class HearingTest {
    private static final List<String> BITS = List.of("0", "1");
    private static final List<List<String>> PRODUCT = List.of(List.of("0", "0"), List.of("0", "1"));

    @Test
    void bothSidesOfTheMultiplyingChannelHearTheProduct() {
        Channel bmc = Channels.named("bmc");
        for (int pair = 0; pair < 4; pair++) {
            for (Side side : Side.values()) {
                assertThat(bmc.signals(side).get(bmc.heard(side, pair / 2, pair % 2)))
                        .isEqualTo(pair == 3 ? "1" : "0");
            }
        }
        assertThat(bmc.hasRulesOf(Channels.adder())).isFalse();
        assertThat(Fingerprint.of(bmc, new Lengths(1, 1), "rule"))
                .isNotEqualTo(Fingerprint.of(Channels.adder(), new Lengths(1, 1), "rule"));
    }

    @Test
    void rowsAreMovesOfAForBothSides() {
        Channel channel = Tables.channel("abb/cde", "vwx/vyz");
        assertThat(channel.signals(Side.A).get(channel.heard(Side.A, 1, 2))).isEqualTo("e");
        assertThat(channel.signals(Side.B).get(channel.heard(Side.B, 2, 0))).isEqualTo("x");
    }

    @Test
    void tablesThatHideNothingChangeNothing() {
        assertThat(Channels.adder().hidesMoves()).isFalse();
        assertThat(Channels.adder().heard(Side.A, 1, 1)).isEqualTo(1);
        // The only two pairs that sound alike to A are not both allowed.
        assertThat(builder("open")
                        .allow("open", "0", "0", "open")
                        .allow("open", "1", "0", "open")
                        .allow("open", "1", "1", "open")
                        .hears(Side.A, PRODUCT)
                        .build()
                        .hidesMoves())
                .isFalse();
    }

    @Test
    void aSideWithoutATableHearsItsPeer() {
        Channel channel = builder("open")
                .allow("open", "0", "0", "open")
                .allow("open", "0", "1", "open")
                .hears(Side.A, PRODUCT)
                .build();
        assertThat(channel.hidesMoves()).isTrue();
        assertThat(channel.heard(Side.B, 0, 1)).isEqualTo(1);
    }

    @Test
    void aSideThatCouldLoseTrackOfTheStateIsRefusedWithThePairs() {
        ChannelBuilder builder = builder("even", "odd")
                .allow("even", "0", "0", "even")
                .allow("even", "1", "0", "odd")
                .allow("odd", "0", "0", "even")
                .hears(Side.B, PRODUCT);
        assertThatIllegalArgumentException()
                .isThrownBy(builder::build)
                .withMessage(
                        "side B could lose track of the state: in 'even' it hears '0' both after the pair 0, 0, which leads to 'even', and after the pair 1, 0, which leads to 'odd'");
    }

    @Test
    void aRaggedTableIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> builder("open").hears(Side.A, List.of(BITS, List.of("0"))))
                .withMessageContaining("a name for each of the 2 moves of B");
    }

    private static ChannelBuilder builder(String... states) {
        return Channel.builder("test", BITS, BITS, List.of(states));
    }
}
