package dev.deuce.core.limits.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import dev.deuce.core.channel.Capacity;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.ChannelBuilder;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Rates;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.testkit.Tables;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShannonBoundsProperties {
    private static final Lengths EQUAL = new Lengths(5000, 5000);

    /** The figures of the first are Shannon's. */
    @ParameterizedTest
    @CsvSource({
        "00/01, 00/01, 0.61695, 0.69424",
        "01/12, 01/12, 1, 1",
        "s01/xxx/xxx, sxx/0xx/1xx, 0.8348, 1",
        "101/200/201, 101/200/201, 0.8759, 0.9476"
    })
    void knownChannelsHaveTheirBounds(String heardByA, String heardByB, double inner, double outer) {
        ShannonBounds bounds = ShannonBounds.of(Tables.channel(heardByA, heardByB));
        assertThat(5000 / bounds.roundsAtInnerBound(EQUAL).orElseThrow()).isCloseTo(inner, within(1e-4));
        assertThat(5000 / bounds.meanRounds(EQUAL)).isCloseTo(outer, within(1e-4));
        assertThat(bounds.capacity().certified()).isEqualTo(inner == outer);
    }

    @Test
    void theOuterBoundOfTheMultiplyingChannelIsTheLogarithmOfTheGoldenRatio() {
        ShannonBounds bounds = ShannonBounds.of(Channels.bmc());
        double exact = 2 * Math.log((1 + Math.sqrt(5)) / 2) / Math.log(2);
        assertThat(bounds.capacity().upperBound()).isBetween(exact, exact + 1e-6);
        assertThat(bounds.meanRounds(new Lengths(700, 0))).isBetween(699.99, 700.0);
        assertThat(bounds.alone()).contains(new Rates(1, 1));
        assertThatExceptionOfType(DeclinedException.class)
                .isThrownBy(() -> PublicLimits.of(Channels.bmc()))
                .withMessageContaining("public transcript");
    }

    @Test
    void aSideThatCannotBeHeardIsDeclinedOnlyIfItHasBits() {
        ShannonBounds bounds = ShannonBounds.of(Tables.channel("00/00", "00/11"));
        assertThat(bounds.meanRounds(new Lengths(10, 0))).isCloseTo(10, within(1e-6));
        assertThat(bounds.roundsAtInnerBound(new Lengths(10, 0)).orElseThrow()).isCloseTo(10, within(1e-9));
        assertThat(bounds.region())
                .isNotEmpty()
                .allSatisfy(point -> assertThat(point.a()).isCloseTo(1, within(1e-5)));
        assertThatExceptionOfType(DeclinedException.class)
                .isThrownBy(() -> bounds.meanRounds(new Lengths(10, 1)))
                .withMessageContaining("side B has bits to send, but cannot be heard");
    }

    @Test
    void revealingTheMovesBoundsAChannelWithRests() {
        List<String> moves = List.of("0", "1");
        List<List<String>> product = List.of(List.of("0", "0"), List.of("0", "1"));
        ChannelBuilder builder = Channel.builder("rests", moves, moves, List.of("open", "1", "2", "3"))
                .allow("1", "0", "0", "2")
                .allow("2", "0", "0", "3")
                .allow("3", "0", "0", "open");
        moves.forEach(a -> moves.forEach(b -> builder.allow("open", a, b, "1")));
        ShannonBounds bounds = ShannonBounds.of(
                builder.hears(Side.A, product).hears(Side.B, product).build());

        // One round in four carries at most a bit each way, and the last needs no rest.
        assertThat(bounds.capacity().upperBound()).isBetween(0.5, 0.5 + 1e-9);
        assertThat(bounds.roundsAtOuterBound(EQUAL)).isCloseTo(20_000, within(1e-6));
        assertThat(bounds.meanRounds(EQUAL)).isCloseTo(19_997, within(1e-6));
        assertThat(bounds.outerRegion()).singleElement().satisfies(corner -> {
            assertThat(corner.a()).isCloseTo(0.25, within(1e-9));
            assertThat(corner.b()).isCloseTo(0.25, within(1e-9));
        });
        assertThat(bounds.roundsAtInnerBound(EQUAL)).isEmpty();
    }

    @Test
    void aSideThatIsHeardOnlyOnceIsDeclined() {
        List<String> moves = List.of("0", "1");
        Channel channel = Channel.builder("once", moves, moves, List.of("first", "later"))
                .allow("first", "0", "0", "later")
                .allow("first", "0", "1", "later")
                .allow("later", "0", "0", "later")
                .allow("later", "1", "0", "later")
                .allow("first", "1", "0", "later")
                .allow("first", "1", "1", "later")
                .hears(Side.A, List.of(List.of("0", "0"), List.of("0", "1")))
                .build();
        assertThatExceptionOfType(DeclinedException.class)
                .isThrownBy(() -> ShannonBounds.of(channel).meanRounds(EQUAL))
                .withMessageContaining("side B has bits to send, but its rate on once is zero");
    }

    /** The oracle takes entropies of random distributions, and shares nothing with the iterations. */
    @Property(tries = 40)
    void noDistributionBeatsTheBounds(@ForAll long seed) {
        Channel channel = Tables.random(seed, 3);
        Capacity capacity = ShannonBounds.of(channel).capacity();
        Random random = new Random(seed);
        int rows = channel.moves(Side.A).size();
        int columns = channel.moves(Side.B).size();
        double bestJoint = 0;
        double bestProduct = 0;
        for (int trial = 0; trial < 1500; trial++) {
            double[] p = random.doubles(rows).map(x -> Math.max(0, x - 0.2)).toArray();
            double[] q = random.doubles(columns).map(x -> Math.max(0, x - 0.2)).toArray();
            bestProduct = Math.max(bestProduct, sumRate(channel, (a, b) -> p[a] * q[b]));
            double[] joint = random.doubles((long) rows * columns)
                    .map(x -> Math.max(0, x - 0.3))
                    .toArray();
            bestJoint = Math.max(
                    bestJoint, sumRate(channel, (a, b) -> channel.next(0, a, b) < 0 ? 0 : joint[a * columns + b]));
        }
        double revealed = largestRectangle(channel);
        assertThat(capacity.achieved())
                .isBetween(bestProduct - 1e-6, Math.min(bestProduct + 0.1, capacity.upperBound()));
        assertThat(capacity.upperBound())
                .isBetween(
                        Math.min(bestJoint, revealed),
                        Math.min(Math.max(bestJoint, bestProduct) + 0.25, revealed + 1e-6));
    }

    /** With public moves and one state, the sum capacity is the logarithm of the most pairs in a rectangle. */
    private static double largestRectangle(Channel channel) {
        int rows = channel.moves(Side.A).size();
        long most = IntStream.range(1, 1 << rows)
                .mapToLong(set -> Integer.bitCount(set)
                        * IntStream.range(0, channel.moves(Side.B).size())
                                .filter(b -> IntStream.range(0, rows)
                                        .allMatch(a -> (set >> a & 1) == 0 || channel.next(0, a, b) >= 0))
                                .count())
                .max()
                .orElseThrow();
        return Math.log((double) most) / Math.log(2);
    }

    /** Returns 0 if a forbidden pair has weight. */
    private static double sumRate(Channel channel, ToDoubleBiFunction<Integer, Integer> weight) {
        Map<String, Double> views = new HashMap<>();
        Map<String, Double> moves = new HashMap<>();
        double total = 0;
        for (int a = 0; a < channel.moves(Side.A).size(); a++) {
            for (int b = 0; b < channel.moves(Side.B).size(); b++) {
                double mass = weight.applyAsDouble(a, b);
                if (mass > 0 && channel.next(0, a, b) < 0) {
                    return 0;
                }
                total += mass;
                moves.merge("A" + a, mass, Double::sum);
                moves.merge("B" + b, mass, Double::sum);
                views.merge("A" + a + channel.heard(Side.A, a, b), mass, Double::sum);
                views.merge("B" + b + channel.heard(Side.B, b, a), mass, Double::sum);
            }
        }
        return total == 0 ? 0 : entropies(views, total) - entropies(moves, total);
    }

    private static double entropies(Map<String, Double> masses, double total) {
        return masses.values().stream()
                .filter(mass -> mass > 0)
                .mapToDouble(mass -> -mass / total * Math.log(mass / total) / Math.log(2))
                .sum();
    }
}
