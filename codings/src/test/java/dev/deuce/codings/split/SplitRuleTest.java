package dev.deuce.codings.split;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.coding.Walk;
import dev.deuce.testkit.Duel;
import dev.deuce.testkit.Messages;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SplitRuleTest {
    private static final Weights STILL = Weights.evenly(0);

    @ParameterizedTest
    @CsvSource({"1, 99, 0", "99, 1, 0", "1, 1000, 1", "0, 1, 1073741823"})
    void lopsidedWeightsStillTellTwoCandidatesApart(int first, int second, int third) {
        Protocol protocol = Rules.constant(new Lengths(1, 1), first, second, third);
        assertThat(Duel.checked(Rules.FREE, protocol, Bits.parse("0"), Bits.parse("1"))
                        .rounds())
                .isOne();
    }

    @Test
    void everyRoundRemovesACandidate() {
        Protocol protocol = Rules.constant(new Lengths(5, 0), 1, 100_000);
        assertThat(Messages.all(5).stream()
                        .map(a -> Duel.checked(Rules.FREE, protocol, a, Bits.zeros(0))
                                .rounds()))
                .containsExactlyElementsOf(IntStream.rangeClosed(1, 32)
                        .map(n -> Math.min(n, 31))
                        .boxed()
                        .toList());
    }

    @Test
    void aSplitIsRefusedExactlyIfItCouldGiveALeadOfTwo() {
        Channel rps = Channels.rps();
        int state = rps.states().indexOf("a-leads");
        for (int setA = 1; setA < 8; setA++) {
            for (int setB = 1; setB < 8; setB++) {
                Weights a = Weights.of(setA & 1, setA & 2, setA & 4);
                Weights b = Weights.of(setB & 1, setB & 2, setB & 4);
                // Each of P, K, N beats the next.
                if (((setA << 1 | setA >> 2) & setB) == 0) {
                    assertThat(Split.of(rps, state, a, b).weights(Side.B).weight(2))
                            .isEqualTo(setB & 4);
                } else {
                    assertThatIllegalArgumentException()
                            .isThrownBy(() -> Split.of(rps, state, a, b))
                            .withMessageContaining("forbidden pair");
                }
            }
        }
    }

    @Test
    void aSplitMadeForAnotherStateOrChannelIsRefused() {
        for (Split split : List.of(Split.of(Channels.rps(), 1, STILL, STILL), Split.of(Rules.FREE, 0, STILL, STILL))) {
            Protocol protocol = Rules.protocol(Channels.rps(), new Lengths(1, 1), now -> split);
            assertThatIllegalStateException()
                    .isThrownBy(() -> protocol.player(Side.A, Bits.zeros(1)).move())
                    .withMessageContaining("made for");
        }
    }

    @Test
    void badWeightsAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Weights.of(2, -1));
        assertThatIllegalArgumentException().isThrownBy(() -> Weights.of(0, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> Weights.of(Weights.MAX_TOTAL, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> Weights.evenly());
        assertThatIllegalArgumentException().isThrownBy(() -> Weights.evenly(-1));
        assertThatIllegalArgumentException().isThrownBy(() -> Split.of(Channels.rps(), 0, Weights.evenly(3), STILL));
    }

    @Test
    void aRuleRemembersBothMovesAndSeesTheRound() {
        Split split = Split.of(Rules.FREE, 0, Weights.of(1, 1), Weights.of(1, 1));
        Map<Long, Set<Long>> memoryByRound = new TreeMap<>();
        SplitRule rule = new SplitRule() {
            @Override
            public Split split(Situation now) {
                memoryByRound
                        .computeIfAbsent(now.rounds(), round -> new HashSet<>())
                        .add(now.memory());
                return split;
            }

            @Override
            public long firstMemory(Situation start) {
                return 7;
            }

            @Override
            public long remember(Situation after, int moveA, int moveB) {
                return 100 * after.memory() + 10L * moveA + moveB;
            }
        };
        Protocol protocol = Rules.protocol(Rules.FREE, new Lengths(3, 3), rule);
        Duel.checked(Rules.FREE, protocol, Bits.parse("100"), Bits.parse("011"));
        Walk walk = protocol.walk().orElseThrow();
        walk.advance(1, 0);
        walk.fork().advance(0, 1);
        assertThat(memoryByRound).isEqualTo(Map.of(0L, Set.of(7L), 1L, Set.of(710L), 2L, Set.of(71001L)));
    }

    @Test
    void rulesThatShareANameHaveDifferentFingerprints() {
        Lengths lengths = new Lengths(10, 10);
        assertThat(Rules.constant(lengths, 1, 2).fingerprint())
                .isEqualTo(Rules.constant(lengths, 1, 2).fingerprint())
                .isNotEqualTo(Rules.constant(lengths, 2, 1).fingerprint());
    }

    /** In thirds the lower ends approach one half from below, so the last of them carries through every word. */
    @Test
    void aCarryRunsThroughTheWholeMessage() {
        Bits half = Messages.periodic("1", "0", 2000);
        Protocol protocol = Rules.constant(new Lengths(2000, 2000), 1, 1, 1);
        Duel duel = Duel.checked(Rules.FREE, protocol, half, half);
        Walk walk = protocol.walk().orElseThrow();
        duel.movesA().subList(0, 1000).forEach(move -> walk.advance(move, move));
        assertThat(walk.message(Side.A).toString()).startsWith("0" + "1".repeat(1500));
    }
}
