package dev.deuce.core.limits.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.ChannelBuilder;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Rates;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Lengths;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class RouteTest {
    private static final List<String> MOVES = List.of("0", "1", "2", "3");

    /** After a step in, A sends one bit a round. Then play moves on for good, to where B has two moves or four. */
    private static final Channel STAGES = stages();

    @Test
    void theSidesSendInTurnAndTheSecondInItsBestComponent() {
        Route route = Route.best(STAGES, new Lengths(300, 200));
        assertThat(route.rounds()).isCloseTo(1 + 300 + 1 + 200 / 2, within(1e-6));
        assertThat(route.legs()).map(leg -> Math.round(100 * leg.share())).containsExactly(75L, 25L);
        // At this weight both stages earn the same: w * 1 = (1 - w) * 2.
        assertThat(route.weight()).isCloseTo(2.0 / 3, within(1e-6));
        assertThat(route.menu()).singleElement().matches(policy -> policy.staysIn(1) && !policy.staysIn(0));
    }

    @Test
    void outsideItsComponentAPolicyStepsTowardsIt() {
        Policy forB = Route.best(STAGES, new Lengths(300, 200)).alone(Side.B).orElseThrow();
        assertThat(forB.probabilities(1, Side.A)).containsExactly(0, 0, 0, 1);
        assertThat(forB.probabilities(1, Side.B)).containsExactly(0, 1, 0, 0);
        assertThat(forB.probabilities(3, Side.B)).containsOnly(new double[] {0.25}, within(1e-9));
        assertThat(forB.rates().of(Side.B)).isCloseTo(2, within(1e-6));
        assertThat(Route.best(STAGES, new Lengths(300, 0)).alone(Side.B)).isEmpty();
    }

    @Test
    void theMenuHasAGridAndBracketsTheBestWeight() {
        assertThat(Route.best(Channels.rps(), new Lengths(9, 9)).menu().stream()
                        .map(policy -> Math.round(1e6 * policy.weight())))
                .hasSize(36)
                .isSorted()
                .contains(100L, 15_625L, 499_000L, 501_000L, 984_375L, 999_900L);
        assertThat(Route.best(Channels.rps(), new Lengths(0, 0)).menu()).isEmpty();
    }

    @Test
    void theBorderIsInOrderAndNoRatePairLiesFarOutsideIt() {
        List<Rates> border = PublicLimits.of(Channels.rps()).region();
        assertThat(border.stream().map(rates -> rates.a() - rates.b())).isSorted();
        for (Policy policy : Route.best(Channels.rps(), new Lengths(9, 9)).menu()) {
            double reached = border.stream()
                    .mapToDouble(rates -> rates.weighted(policy.weight()))
                    .max()
                    .orElseThrow();
            assertThat(reached).isCloseTo(policy.rates().weighted(policy.weight()), within(1e-3));
        }
    }

    private static Channel stages() {
        ChannelBuilder builder = Channel.builder("stages", MOVES, MOVES, List.of("in", "a", "slow b", "fast b"));
        builder.allow("in", "0", "0", "a");
        builder.allow("a", "2", "0", "slow b");
        builder.allow("a", "3", "1", "fast b");
        for (String move : MOVES.subList(0, 2)) {
            builder.allow("a", move, "0", "a");
            builder.allow("slow b", "0", move, "slow b");
        }
        MOVES.forEach(move -> builder.allow("fast b", "0", move, "fast b"));
        return builder.build();
    }

    @Test
    void noDigitDependsOnWhatWasAskedBefore() {
        Channel channel = Channels.rps(3, 3);
        Lengths lengths = new Lengths(3000, 1700);
        List<Function<PublicLimits, Object>> questions = List.of(
                PublicLimits::capacity,
                PublicLimits::region,
                limits -> limits.meanRounds(lengths),
                limits -> limits.meanRounds(new Lengths(0, 9)),
                limits -> digits(limits.route(lengths)));
        PublicLimits used = PublicLimits.of(channel);
        Route early = used.route(lengths);
        for (Function<PublicLimits, Object> question : questions) {
            assertThat(question.apply(used)).isEqualTo(question.apply(PublicLimits.of(channel)));
        }
        assertThat(digits(early)).isEqualTo(digits(early)).isEqualTo(digits(Route.best(channel, lengths)));
    }

    private static List<String> digits(Route route) {
        return route.menu().stream()
                .map(policy -> policy.rates() + Arrays.toString(policy.probabilities(1, Side.A)))
                .toList();
    }
}
