package dev.deuce.core.limits.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.deuce.core.channel.Capacity;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.testkit.RandomChannels;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.analysis.solvers.BrentSolver;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublicLimitsTest {
    private static final Channel WIRE = RandomChannels.drawn("01 1-", "0- --");
    private static final double L = new BrentSolver(1e-14).solve(100, x -> x * Math.pow(x - 1, 2.0 / 3) - 9, 2, 9);

    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {
                "rps 2.0601659",
                "rps:lead=3 2.6394618",
                "rps:lead=4 2.8228544",
                "rps:symbols=5 3.3261763",
                "rps:symbols=5,lead=3 3.9969811",
                "rll:d=1,k=3 0.551463",
                "rll:d=1,k=7 0.679286",
                "rll:d=2,k=7 0.517370",
                "rll:d=2,k=10 0.541797"
            })
    void referenceCapacitiesAreFoundAndCertified(String spec, double expected) {
        Capacity capacity = PublicLimits.of(Channels.named(spec)).capacity();
        assertThat(capacity.achieved()).isCloseTo(expected, within(1e-6));
        assertThat(capacity.upperBound()).isBetween(capacity.achieved(), capacity.achieved() + 1e-6);
    }

    @Test
    void theStandardChannelMatchesItsClosedForms() {
        PublicLimits limits = PublicLimits.of(Channels.rps());
        Lengths lengths = new Lengths(5000, 5000);
        assertThat(limits.capacity().achieved()).isCloseTo(log2(L), within(1e-9));
        assertThat(limits.meanRounds(lengths)).isCloseTo((10_000 - log2(L - 1)) / log2(L), within(1e-3));
        assertThat(limits.region().get(0).b()).isCloseTo(log2(1 + Math.sqrt(2)), within(1e-8));
        for (Route.Leg leg : limits.route(lengths).legs()) {
            assertThat(leg.share()).isCloseTo(0.5, within(1e-3));
            assertThat(leg.policy().probabilities(0, Side.A))
                    .containsExactly(new double[] {1 / 3.0, 1 / 3.0, 1 / 3.0}, within(1e-6));
            Side sender = leg.policy().rates().a() > leg.policy().rates().b() ? Side.A : Side.B;
            assertThat(Arrays.stream(leg.policy().probabilities(1, sender))
                            .sorted()
                            .toArray())
                    .containsExactly(new double[] {0, 1 / L, 1 - 1 / L}, within(1e-4));
        }
    }

    @Test
    void theSharedWireCarriesTheLogOfTheGoldenRatio() {
        assertThat(PublicLimits.of(WIRE).capacity().achieved()).isCloseTo(log2((1 + Math.sqrt(5)) / 2), within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"5000, 4853.98", "4000, 4368.58", "2500, 3956.12", "1000, 3939.75", "0, 3932.20"})
    void unequalLengthsGetTheirOwnWeight(int bitsB, double atCapacity) {
        PublicLimits limits = PublicLimits.of(Channels.rps());
        for (Lengths lengths : List.of(new Lengths(5000, bitsB), new Lengths(bitsB, 5000))) {
            assertThat(limits.route(lengths).rounds()).isCloseTo(atCapacity, within(0.006));
            assertThat(limits.meanRounds(lengths)).isBetween(atCapacity - 1, atCapacity);
        }
    }

    @Property
    void oneWayCapacityIsTheLogOfTheSpectralRadius(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Channel channel = RandomChannels.of(random, random.nextInt(1, 7), random.nextInt(2, 5), 1, 0.3);
        // Repeated eigenvalues, as between two like components, are only known to a root of the precision.
        BitSet start = new BitSet();
        start.set(channel.start());
        Assume.that(Arrays.stream(channel.distancesTo(start)).allMatch(distance -> distance >= 0));
        assertIsSpectral(channel);
    }

    @ParameterizedTest
    @CsvSource({"1, 3", "2, 7", "0, 1", "30, 90"})
    void runLengthCapacityIsTheLogOfTheSpectralRadius(int d, int k) {
        assertIsSpectral(Channels.rll(d, k));
    }

    /** Above 64 states the solver sweeps instead of eliminating. */
    @Test
    void aLargeOneWayChannelMatchesTheGrowthOfItsPathCount() {
        Channel channel = RandomChannels.of(new SplittableRandom(3), 150, 4, 1, 0.3);
        double[] paths = new double[150];
        Arrays.fill(paths, 1);
        double growth = 0;
        for (int round = 0; round < 400; round++) {
            double[] shorter = paths;
            paths = IntStream.range(0, 150)
                    .mapToDouble(state -> IntStream.range(0, 4)
                            .map(move -> channel.next(state, move, 0))
                            .filter(next -> next != Channel.FORBIDDEN)
                            .mapToDouble(next -> shorter[next])
                            .sum())
                    .toArray();
            growth = paths[0] / shorter[0];
        }
        assertThat(PublicLimits.of(channel).capacity().achieved()).isCloseTo(log2(growth), within(1e-8));
    }

    @Property(tries = 300)
    void theBoundsBracketWhatIsAchieved(@ForAll long seed) {
        PublicLimits limits = PublicLimits.of(RandomChannels.small(seed));
        Capacity capacity = limits.capacity();
        assertThat(capacity.upperBound()).isBetween(capacity.achieved(), capacity.achieved() + 1e-6);
        assertThat(limits.region().stream()
                        .mapToDouble(rates -> rates.a() + rates.b())
                        .max()
                        .orElseThrow())
                .isCloseTo(capacity.achieved(), within(1e-6));
    }

    @Test
    void aCapacityThatCannotBeCertifiedSaysSo() {
        assertThat(new Capacity(2, 2.001).certified()).isFalse();
        assertThat(new Capacity(2, 2.0000001).certified()).isTrue();
    }

    @Test
    void aSideWithRateZeroIsRefusedWithThatReason() {
        assertThatThrownBy(() -> PublicLimits.of(Channels.rll(1, 3)).meanRounds(new Lengths(5, 1)))
                .isInstanceOf(DeclinedException.class)
                .hasMessageContaining("side B has bits to send, but its rate");
        assertThat(PublicLimits.of(Channels.rll(2, 2)).capacity().upperBound()).isBetween(0.0, 1e-7);
    }

    /** Where A may leave a free bit a round for another such state, only a high potential keeps the bound true. */
    @Test
    void aBoundAcrossAOneWayDoorStaysBelowTheCountingBound() {
        Channel door = RandomChannels.drawn("0 0 1", "1 1 -");
        // T rounds have 2^T + T 2^(T-1) transcripts, so 1000 bits fit into 992.
        assertThat(PublicLimits.of(door).meanRounds(new Lengths(1000, 0))).isBetween(950.0, 992.0);
    }

    private static void assertIsSpectral(Channel channel) {
        int states = channel.states().size();
        BitSet reached = new BitSet();
        reached.set(channel.start());
        double[][] counts = new double[states][states];
        for (int pass = 0; pass < states; pass++) {
            reached.stream()
                    .flatMap(state -> Arrays.stream(channel.successors(state)))
                    .boxed()
                    .toList()
                    .forEach(reached::set);
        }
        reached.stream().forEach(state -> {
            for (int move = 0; move < channel.moves(Side.A).size(); move++) {
                if (channel.next(state, move, 0) != Channel.FORBIDDEN) {
                    counts[state][channel.next(state, move, 0)]++;
                }
            }
        });
        // The spectral radius of a non-negative matrix is itself an eigenvalue.
        double radius = Arrays.stream(new EigenDecomposition(MatrixUtils.createRealMatrix(counts)).getRealEigenvalues())
                .max()
                .orElseThrow();
        assertThat(PublicLimits.of(channel).capacity().achieved()).isCloseTo(log2(radius), within(1e-7));
    }

    private static double log2(double x) {
        return Math.log(x) / Math.log(2);
    }
}
