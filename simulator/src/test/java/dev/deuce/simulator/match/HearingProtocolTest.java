package dev.deuce.simulator.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class HearingProtocolTest {
    @Test
    void eachPlayerIsShownItsOwnTableAndTheListenerTheTrueMoves() {
        List<String> moves = List.of("0", "1");
        Channel channel = Channel.builder("c", moves, moves, List.of("s"))
                .allow("s", "0", "0", "s")
                .allow("s", "0", "1", "s")
                .allow("s", "1", "0", "s")
                .allow("s", "1", "1", "s")
                .hears(Side.A, List.of(List.of("p", "p"), List.of("q", "r")))
                .hears(Side.B, List.of(List.of("x", "y"), List.of("x", "z")))
                .build();
        Echo echo = new Echo();
        List<String> played = new ArrayList<>();

        new Referee(channel)
                .play(echo, echo, Bits.parse("0011"), Bits.parse("0101"), (a, b, next) -> played.add(a + "/" + b));

        assertThat(played).containsExactly("0/0", "0/1", "1/0", "1/1");
        assertThat(echo.heardByA).map(channel.signals(Side.A)::get).containsExactly("p", "p", "q", "r");
        assertThat(echo.heardByB).map(channel.signals(Side.B)::get).containsExactly("x", "y", "x", "z");
    }

    @Test
    void aGuaranteeStillRaisesTheRoundCap() {
        assertThat(new HearingProtocol(new Echo(), side -> (move, peerMove) -> move * peerMove).guarantee())
                .hasValue(Echo.GUARANTEE);
    }

    @Test
    void noiseIsRefused() {
        Disturbance noise = new Disturbance(new SymmetricNoise(0.1), 1);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Referee(Channels.bmc()).withNoise(noise))
                .withMessageContainingAll("noise", "bmc hides moves");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> noise.hearing(Channels.bmc(), Side.A))
                .withMessageContainingAll("noise", "bmc hides moves");
    }

    /** Plays its bits as moves, and notes what it is shown. */
    private static final class Echo implements Protocol {
        static final long GUARANTEE = 30_000;

        final List<Integer> heardByA = new ArrayList<>();
        final List<Integer> heardByB = new ArrayList<>();

        @Override
        public Player player(Side side, Bits message) {
            List<Integer> heard = side == Side.A ? heardByA : heardByB;
            return new Player() {
                @Override
                public int move() {
                    return message.get(heard.size()) ? 1 : 0;
                }

                @Override
                public void observe(int signal) {
                    heard.add(signal);
                }

                @Override
                public boolean done() {
                    return heard.size() == message.length();
                }

                @Override
                public Bits received() {
                    return message;
                }
            };
        }

        @Override
        public String fingerprint() {
            return "echo";
        }

        @Override
        public OptionalLong guarantee() {
            return OptionalLong.of(GUARANTEE);
        }
    }
}
