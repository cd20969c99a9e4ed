package dev.deuce.simulator.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.ChannelBuilder;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.simulator.match.Disturbance;
import dev.deuce.simulator.match.Failure;
import dev.deuce.simulator.match.Outcome;
import dev.deuce.simulator.match.Referee;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NoisyTrialsTest {
    private static final int BITS = 10;
    private static final int TRIALS = 20_000;

    /** Any two bits are allowed in a round, or any one if B has a single move. */
    private static Channel wires(List<String> movesB) {
        List<String> movesA = List.of("0", "1");
        ChannelBuilder builder =
                Channel.builder("wires", movesA, movesB, List.of("on")).start("on");
        movesA.forEach(a -> movesB.forEach(b -> builder.allow("on", a, b, "on")));
        return builder.build();
    }

    private static Settings rps(int bits, double noise) {
        return Settings.of(Channels.rps(), new Lengths(bits, bits)).withNoise(new SymmetricNoise(noise));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void uncodedBitsSurviveOnlyIfNoneIsHit(int senders) throws InterruptedException {
        Channel channel = wires(List.of("0", "1").subList(0, senders));
        Settings settings =
                Settings.of(channel, new Lengths(BITS, BITS * (senders - 1))).withNoise(new SymmetricNoise(0.05));
        Coding uncoded = new Uncoded(settings.lengths());
        Results results = new Comparison(settings, List.of(uncoded), TRIALS).run(2);

        Tally tally = results.rows().get(0).tally();
        double p = 1 - Math.pow(0.95, BITS * senders);
        assertThat(tally.failureRate().orElseThrow().estimate())
                .isCloseTo(p, within(4 * Math.sqrt(p * (1 - p) / TRIALS)));
        assertThat(tally.failuresByKind()).containsOnlyKeys(Failure.Kind.WRONG_MESSAGE);
    }

    @Test
    void theRefereeSeesTrueMovesAndThePlayersHearFalseOnes() {
        Referee referee = new Referee(wires(List.of("0", "1"))).withNoise(new Disturbance(new SymmetricNoise(1), 3));
        Protocol protocol = new Uncoded(new Lengths(BITS, BITS));
        List<Integer> seen = new ArrayList<>();
        Outcome outcome = referee.withRoundCap(BITS)
                .play(protocol, protocol, Bits.zeros(BITS), Bits.zeros(BITS), (a, b, next) -> seen.add(a + b));
        assertThat(seen).hasSize(BITS).containsOnly(0);
        assertThat(outcome).isInstanceOf(Outcome.Failed.class);
    }

    @Test
    void noiseAndMessagesLeaveEachOtherAlone() {
        Trial trial = rps(100, 0.1).trial(5);
        assertThat(trial.a()).isEqualTo(rps(100, 0).trial(5).a());
        assertThat(trial.b()).isEqualTo(rps(100, 0).trial(5).b());
        assertThat(trial.disturbance())
                .isEqualTo(rps(7, 0.1).trial(5).disturbance())
                .isNotEqualTo(rps(100, 0.1).trial(6).disturbance());
    }

    private record Uncoded(Lengths lengths) implements Coding, Protocol {
        @Override
        public String name() {
            return "uncoded";
        }

        @Override
        public Protocol prepare(Channel channel, Lengths ignored) {
            return this;
        }

        @Override
        public String fingerprint() {
            return name();
        }

        @Override
        public Player player(Side side, Bits message) {
            StringBuilder heard = new StringBuilder();
            return new Player() {
                @Override
                public int move() {
                    return message.length() == 0 ? 0 : (int) message.number(heard.length(), 1);
                }

                @Override
                public void observe(int peerMove) {
                    heard.append(peerMove);
                }

                @Override
                public boolean done() {
                    return heard.length() == BITS;
                }

                @Override
                public Bits received() {
                    return Bits.parse(heard.substring(0, side == Side.A ? lengths.b() : lengths.a()));
                }
            };
        }
    }
}
