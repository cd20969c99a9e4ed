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
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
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
                IntFunction<Split> splits = other -> other == state ? new Split(a, b) : Split.still(rps, other);
                // Each of P, K, N beats the next.
                if (((setA << 1 | setA >> 2) & setB) == 0) {
                    assertThat(Plan.of(rps, splits).split(state).weights(Side.B).weight(2))
                            .isEqualTo(setB & 4);
                } else {
                    assertThatIllegalArgumentException()
                            .isThrownBy(() -> Plan.of(rps, splits))
                            .withMessageContaining("forbidden pair");
                }
            }
        }
    }

    @Test
    void aPlanForAnotherChannelIsRefused() {
        Protocol protocol = Rules.protocol(Channels.rps(), new Lengths(1, 1), Rules.plan(Rules.NARROW, 1, 1, 1));
        assertThatIllegalStateException()
                .isThrownBy(() -> protocol.player(Side.A, Bits.zeros(1)).move())
                .withMessageContaining("a plan for free, not for rps");
    }

    @Test
    void aRuleIsAskedOnlyWhenItsHoldEnds() {
        Plan plan = Rules.plan(Rules.NARROW, 1, 1);
        List<Long> asked = new ArrayList<>();
        SplitRule rule = new SplitRule() {
            @Override
            public Plan plan(Situation now) {
                asked.add(now.rounds());
                assertThat(now.left(Side.A).log2()).isEqualTo((100 - now.rounds()) * Amount.ONE_BIT);
                return plan;
            }

            @Override
            public long holdFor(Situation now) {
                return now.rounds() < 40 ? now.rounds() : Long.MAX_VALUE;
            }
        };
        Protocol protocol = Rules.protocol(Rules.NARROW, new Lengths(100, 100), rule);
        Duel.checked(Rules.NARROW, protocol, Bits.zeros(100), Bits.zeros(100));
        assertThat(asked).containsExactly(0L, 0L, 1L, 1L, 2L, 2L, 4L, 4L, 8L, 8L, 16L, 16L, 32L, 32L, 64L, 64L);
    }

    @Test
    void badWeightsAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Weights.of(2, -1));
        assertThatIllegalArgumentException().isThrownBy(() -> Weights.of(0, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> Weights.of(Weights.MAX_TOTAL, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> Weights.evenly());
        assertThatIllegalArgumentException().isThrownBy(() -> Weights.evenly(-1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Plan.of(Rules.NARROW, state -> new Split(Weights.evenly(3), STILL)));
    }

    @Test
    void aRuleRemembersBothMovesAndSeesTheRound() {
        Plan plan = Rules.plan(Rules.FREE, 1, 1);
        Map<Long, Set<Long>> memoryByRound = new TreeMap<>();
        SplitRule rule = new SplitRule() {
            @Override
            public Plan plan(Situation now) {
                memoryByRound
                        .computeIfAbsent(now.rounds(), round -> new HashSet<>())
                        .add(now.memory());
                return plan;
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
        assertThat(memoryByRound).isEqualTo(Map.of(0L, Set.of(0L), 1L, Set.of(10L), 2L, Set.of(1001L)));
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
