package dev.deuce.codings.simple;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.deuce.codings.Codings;
import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.ChannelBuilder;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.testkit.Duel;
import dev.deuce.testkit.Messages;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SimpleCodingsTest {
    private static final double TRIT = Math.log(3) / Math.log(2);

    /** Every sending round but the last is followed by a silent one half of the time. */
    @ParameterizedTest
    @CsvSource({"naive, 5, 3, 8", "naive, 0, 4, 4", "two-bit, 5, 5, 5"})
    void theBinaryCodingsHaveTheirExactMean(String coding, int bitsA, int bitsB, int sendingRounds) {
        Protocol protocol = Codings.named(coding).prepare(Channels.rps(), new Lengths(bitsA, bitsB));
        IntSummaryStatistics rounds = new IntSummaryStatistics();
        for (Bits a : Messages.all(bitsA)) {
            Messages.all(bitsB)
                    .forEach(b -> rounds.accept(Duel.play(protocol, a, b).rounds()));
        }
        assertThat(rounds.getAverage()).isEqualTo(sendingRounds + (sendingRounds - 1) / 2.0);
    }

    /** A cycle is a level round and, two times in three, a lead: one silent round, or on average two of a bit each. */
    static Stream<Arguments> roundsPerBit() {
        return Stream.of(
                Arguments.of("ternary", (1 + 2 / 3.0) / (2 * TRIT)),
                Arguments.of("ternary-bit", (1 + 4 / 3.0) / (2 * TRIT + 4 / 3.0)));
    }

    @ParameterizedTest
    @MethodSource("roundsPerBit")
    void theTernaryCodingsHaveTheMeanOfTheirCycle(String coding, double roundsPerBit) {
        Protocol protocol = Codings.named(coding).prepare(Channels.rps(), new Lengths(5000, 5000));
        double mean = IntStream.range(0, 200)
                .map(i -> Duel.play(protocol, Messages.random(5000, 2L * i), Messages.random(5000, 2L * i + 1))
                        .rounds())
                .average()
                .orElseThrow();
        // The standard error is below 2 rounds.
        assertThat(mean).isCloseTo(10_000 * roundsPerBit, within(8.0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"naive", "two-bit", "ternary", "ternary-bit"})
    void randomChannelsAreServedOrDeclined(String coding) {
        SplittableRandom random = new SplittableRandom(7);
        int served = 0;
        for (int i = 0; i < 150; i++) {
            Channel channel = randomChannel(random);
            Bits a = Messages.random(random.nextInt(80), random.nextLong());
            Bits b = Messages.random(random.nextInt(80), random.nextLong());
            try {
                Duel.checked(channel, Codings.named(coding).prepare(channel, Lengths.of(a, b)), a, b);
                served++;
            } catch (DeclinedException e) {
                assertThat(e).hasMessageContaining("it needs");
            }
        }
        assertThat(served).isGreaterThan(20);
    }

    @Test
    void aOneWayChannelServesOnlyItsSender() {
        Channel channel = Channel.builder("no two ones", names(2), names(1), names(2))
                .allow("0", "0", "0", "0")
                .allow("0", "1", "0", "1")
                .allow("1", "0", "0", "0")
                .build();
        Coding naive = Codings.installed().find("naive", Whitening.NONE);
        Duel duel = Duel.checked(channel, naive.prepare(channel, new Lengths(4, 0)), Bits.parse("1101"), Bits.zeros(0));
        assertThat(duel.movesA()).containsExactly(1, 0, 1, 0, 0, 1);
        assertThatThrownBy(() -> naive.prepare(channel, new Lengths(4, 1))).isInstanceOf(DeclinedException.class);
    }

    private static Channel randomChannel(SplittableRandom random) {
        List<String> movesA = names(random.nextInt(2, 7));
        List<String> movesB = names(random.nextInt(2, 7));
        List<String> states = names(random.nextInt(1, 8));
        ChannelBuilder builder =
                Channel.builder("random", movesA, movesB, states).start(states.get(random.nextInt(states.size())));
        for (String state : states) {
            for (String a : movesA) {
                for (String b : movesB) {
                    // One pair is always allowed, so that the channel has safe play.
                    if ((a + b).equals("11") || random.nextInt(5) > 0) {
                        builder.allow(state, a, b, states.get(random.nextInt(states.size())));
                    }
                }
            }
        }
        return builder.build();
    }

    private static List<String> names(int count) {
        return IntStream.range(0, count).mapToObj(Integer::toString).toList();
    }
}
