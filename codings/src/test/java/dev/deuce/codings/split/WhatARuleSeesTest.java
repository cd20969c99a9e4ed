package dev.deuce.codings.split;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.testkit.Duel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A player keeps the round and the state in fields of its own, so it must hand them over whenever they are needed. */
class WhatARuleSeesTest {
    @Test
    void aHoldEndsInTheRoundInWhichASideFinishes() {
        Plan bitEach = Rules.plan(Rules.NARROW, 1, 1);
        List<Long> asked = new ArrayList<>();
        SplitRule patient = new SplitRule() {
            @Override
            public Plan plan(Situation now) {
                asked.add(now.rounds());
                return bitEach;
            }

            @Override
            public long holdFor(Situation now) {
                return 1000;
            }
        };
        Duel.checked(
                Rules.NARROW,
                Rules.protocol(Rules.NARROW, new Lengths(70, 90), patient),
                Bits.zeros(70),
                Bits.zeros(90));
        assertThat(asked).containsExactly(0L, 0L, 70L, 70L);
    }

    @ParameterizedTest
    @CsvSource({"2, N", "3, move number 3", "-1, move number -1"})
    void anImpossibleMoveIsReportedWithItsRoundStateAndAlternatives(int move, String name) {
        Channel rps = Channels.rps();
        int lead = rps.states().indexOf("a-leads");
        Plan plan = Plan.of(
                rps,
                state -> state == rps.start()
                        ? new Split(Weights.of(1, 1, 1), Weights.of(1, 1, 1))
                        : state == lead ? new Split(Weights.evenly(1), Weights.evenly(0, 1)) : Split.still(rps, state));
        Player player = Rules.protocol(rps, new Lengths(200, 200), plan).player(Side.A, Bits.zeros(200));
        // A plays P throughout: two ties, and then a win.
        for (int reply : new int[] {0, 0, 1}) {
            player.move();
            player.observe(reply);
        }
        player.move();
        assertThatThrownBy(() -> player.observe(move))
                .hasMessage("in round 4 (state a-leads) side B can only play P or K, not " + name);
    }

    @Test
    void aPlayerSaysWhyItCannotMove() {
        Player player = Rules.constant(new Lengths(1, 0), 1, 1).player(Side.A, Bits.zeros(1));
        player.move();
        assertThatThrownBy(player::move).hasMessageContaining("called twice");
        player.observe(0);
        assertThatThrownBy(player::move).hasMessageContaining("is over");
    }

    @Test
    void movesPastTheWeightsHaveNoPart() {
        Weights weights = Weights.of(1, 3);
        assertThat(IntStream.of(-1, 0, 1, 2)
                        .mapToLong(move -> weights.partition().part(8, move)))
                .containsExactly(0L, 2L, 6L, 0L);
        assertThat(weights.weight(2)).isZero();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Weights.evenly(Channel.MAX_MOVES))
                .withMessageContaining("no move");
    }
}
