package dev.deuce.codings.arithmetic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.codings.split.Plan;
import dev.deuce.codings.split.Split;
import dev.deuce.codings.split.SplitCoding;
import dev.deuce.codings.split.SplitRule;
import dev.deuce.codings.tables.PricedPlan;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SteeringTest {
    /** The search climbs from the middle, so a plan below the upper envelope must not stop it. */
    @Property(tries = 300)
    void thePlanWithTheLargestBoundIsPlayedWhateverLiesBetween(@ForAll long seed) {
        Random random = new Random(seed);
        Channel channel = Channel.builder("free", List.of("0", "1"), List.of("0", "1"), List.of("s"))
                .allow("s", "0", "0", "s")
                .build();
        List<PricedPlan> menu = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            double roundsPerBit = (1 + random.nextDouble()) * PricedPlan.ONE_ROUND;
            Plan plan = Plan.of(channel, state -> Split.still(channel, state));
            menu.add(new PricedPlan(plan, Math.round(i * roundsPerBit / 8), Math.round((8 - i) * roundsPerBit / 8)));
        }
        Lengths lengths = new Lengths(1 + random.nextInt(5000), 1 + random.nextInt(5000));
        Steering steering = new Steering(menu, menu.get(0).plan(), menu.get(0).plan());
        List<Plan> played = new ArrayList<>();
        SplitCoding watched = new SplitCoding() {
            @Override
            public String name() {
                return "watched";
            }

            @Override
            public SplitRule rule(Channel any, Lengths sizes) {
                return now -> {
                    played.add(steering.plan(now));
                    return played.get(0);
                };
            }
        };
        watched.prepare(channel, lengths).player(Side.A, Bits.zeros(lengths.a()));
        assertThat(played)
                .containsExactly(Collections.max(
                                menu,
                                Comparator.comparingLong(
                                        priced -> priced.priceA() * lengths.a() + priced.priceB() * lengths.b()))
                        .plan());
    }
}
