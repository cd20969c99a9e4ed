package dev.deuce.codings.arithmetic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.codings.split.Plan;
import dev.deuce.codings.split.Split;
import dev.deuce.codings.split.SplitCoding;
import dev.deuce.codings.split.SplitRule;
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
    /** The search climbs from the middle, so a course that is never the dearest must not stop it. */
    @Property(tries = 300)
    void theDearestCourseIsPlayedWhateverLiesBetween(@ForAll long seed) {
        Random random = new Random(seed);
        Channel channel = Channel.builder("free", List.of("0", "1"), List.of("0", "1"), List.of("s"))
                .allow("s", "0", "0", "s")
                .build();
        List<Steering.Course> courses = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            double roundsPerBit = (1 + random.nextDouble()) * Steering.ONE_ROUND;
            Plan plan = Plan.of(channel, state -> Split.still(channel, state));
            courses.add(new Steering.Course(
                    plan, Math.round(i * roundsPerBit / 8), Math.round((8 - i) * roundsPerBit / 8)));
        }
        Lengths lengths = new Lengths(1 + random.nextInt(5000), 1 + random.nextInt(5000));
        Steering steering =
                new Steering(courses, courses.get(0).plan(), courses.get(0).plan());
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
                                courses,
                                Comparator.comparingLong(
                                        course -> course.priceA() * lengths.a() + course.priceB() * lengths.b()))
                        .plan());
    }
}
