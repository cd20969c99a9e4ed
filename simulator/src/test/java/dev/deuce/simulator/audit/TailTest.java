package dev.deuce.simulator.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.deuce.codings.Codings;
import dev.deuce.codings.split.Plan;
import dev.deuce.codings.split.Split;
import dev.deuce.codings.split.SplitCoding;
import dev.deuce.codings.split.SplitRule;
import dev.deuce.codings.split.Weights;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.ChannelBuilder;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.testkit.Duel;
import dev.deuce.testkit.Messages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class TailTest {
    private static final Channel RPS = Channels.rps();
    private static final List<String> BITS = List.of("0", "1");

    @ParameterizedTest
    @CsvSource({"arithmetic,rps,6,6", "ternary-bit,rps,7,4", "naive,rps,5,5", "arithmetic,'rll:d=2,k=7',11,0"})
    void countsAndSamplesAgreeWithPlayingEveryPair(String name, String spec, int bitsA, int bitsB) {
        Channel channel = Channels.named(spec);
        Lengths lengths = new Lengths(bitsA, bitsB);
        Protocol protocol = Codings.named(name).prepare(channel, lengths);
        int[] rounds = Messages.all(bitsA).stream()
                .flatMapToInt(a -> Messages.all(bitsB).stream()
                        .mapToInt(b -> Duel.play(protocol, a, b).rounds()))
                .toArray();
        Tail tail = new Tail(Codings.named(name), channel, lengths);
        int worst = Arrays.stream(rounds).max().orElseThrow();
        for (int target = 0; target <= worst; target++) {
            double truth = shareAbove(rounds, target);
            assertThat(tail.above(target, 10, 1).probability().value()).isEqualTo(truth);
            if (target > worst - 4) {
                assertNear(tail.estimate(target, 4000, 1), truth, 0);
            }
        }
    }

    /** Every level round but the last is followed by a restoring round with probability 1/2. */
    @Test
    void matchesTheBinomialTailOfTwoBit() {
        BinomialDistribution restorations = new BinomialDistribution(399, 0.5);
        double truth = IntStream.rangeClosed(270, 399)
                .mapToDouble(restorations::probability)
                .sum();
        TailResult result = tail("two-bit", 400).above(400 + 269, 4000, 1);

        assertThat(truth).isBetween(1e-13, 1e-11);
        assertThat(result.trusted()).isTrue();
        assertThat(result.high().value()).isLessThan(1.2 * result.probability().value());
        assertNear(result, truth, 0);
    }

    @Test
    void agreesWithPlainTrialsWhereOneSideDecidesTheRounds() {
        Channel battery = battery();
        Lengths lengths = new Lengths(200, 60);
        Protocol protocol = Codings.named("arithmetic").prepare(battery, lengths);
        int[] rounds = IntStream.range(0, 10_000)
                .map(i -> Duel.play(protocol, Messages.random(200, 2L * i), Messages.random(60, 2L * i + 1))
                        .rounds())
                .sorted()
                .toArray();
        int target = rounds[9850];
        double share = shareAbove(rounds, target);
        TailResult result = new Tail(Codings.named("arithmetic"), battery, lengths).above(target, 10_000, 1);
        assertThat(result.trusted()).isTrue();
        assertThat(result.probability().value()).isCloseTo(share, within(5 * Math.sqrt(share / rounds.length)));
    }

    /** A side needs a round for each bit, and a rest after each 1 but the last. Either side may be the late one. */
    @ParameterizedTest
    @CsvSource({"200,60,350", "60,200,350", "200,200,350", "200,199,350"})
    void matchesTheExactTailOfIndependentSides(int bitsA, int bitsB, int target) {
        double lateA = binomialAbove(bitsA - 1, target - bitsA);
        double lateB = binomialAbove(bitsB - 1, target - bitsB);
        TailResult result = new Tail(new FairBits(OptionalLong.empty()), FairBits.CHANNEL, new Lengths(bitsA, bitsB))
                .above(target, 4000, 1);
        assertThat(lateA + lateB).isBetween(1e-14, 1e-11);
        assertThat(result.trusted()).isTrue();
        assertNear(result, lateA + lateB - lateA * lateB, 0);
    }

    @Test
    void doesNotRelyOnAClaimedGuarantee() {
        FairBits boastful = new FairBits(OptionalLong.of(5));
        TailResult counted = new Tail(boastful, FairBits.CHANNEL, new Lengths(4, 0)).above(5, 10, 1);
        assertThat(counted.probability().value()).isEqualTo(0.5);
        assertThat(counted.claim()).hasValue(5);

        Tail sampled = new Tail(boastful, FairBits.CHANNEL, new Lengths(40, 0));
        assertNear(sampled.above(70, 2000, 1), binomialAbove(39, 30), 0);
        assertThat(sampled.above(79, 100, 1).trusted()).isFalse();
    }

    @Test
    void reachesBelowTheSmallestDouble() {
        BinomialDistribution restorations = new BinomialDistribution(1499, 0.5);
        double logFirst = restorations.logProbability(1480);
        double relative = IntStream.rangeClosed(1480, 1499)
                .mapToDouble(count -> Math.exp(restorations.logProbability(count) - logFirst))
                .sum();
        TailResult.Probability found =
                tail("two-bit", 1500).above(1500 + 1479, 1000, 1).probability();

        assertThat(found.value()).isZero();
        assertThat(found.log10()).isCloseTo((logFirst + Math.log(relative)) / Math.log(10), within(0.15));
    }

    @Test
    void agreesWithPlainTrials() {
        Protocol protocol = Codings.named("arithmetic").prepare(RPS, new Lengths(100, 100));
        int[] rounds = IntStream.range(0, 20_000)
                .map(i -> Duel.play(protocol, Messages.random(100, 2L * i), Messages.random(100, 2L * i + 1))
                        .rounds())
                .toArray();
        for (int target : new int[] {96, 103}) {
            double share = shareAbove(rounds, target);
            TailResult result = tail("arithmetic", 100).above(target, 4000, 1);
            assertThat(result.method().label()).isEqualTo(target == 96 ? "plain-sampling" : "importance-sampling");
            assertNear(result, share, 4 * Math.sqrt(share / rounds.length));
        }
    }

    @Test
    void handlesPeriodicAndReducibleChains() {
        TiltMatrix periodic = new TiltMatrix(RPS);
        int level = RPS.start();
        int lead = Arrays.stream(RPS.successors(level))
                .filter(state -> state != level)
                .findFirst()
                .orElseThrow();
        TiltMatrix reducible = new TiltMatrix(RPS);
        for (TiltMatrix matrix : List.of(periodic, reducible)) {
            matrix.visit(level);
            matrix.visit(lead);
            matrix.add(level, lead, 0.25);
        }
        periodic.add(lead, level, 1);
        reducible.add(level, level, 1);
        reducible.add(lead, lead, 0.01);

        assertThat(periodic.perronVector()[level]).isCloseTo(0.5, within(1e-5));
        assertThat(reducible.perronVector()[lead]).isPositive().isLessThan(1e-6);
    }

    @Test
    void dependsOnTheSeedButNotOnTheThreads() {
        Tail tail = tail("arithmetic", 100);
        List<TailResult> results = new ArrayList<>();
        for (int threads : new int[] {1, 5}) {
            ForkJoinPool pool = new ForkJoinPool(threads);
            results.add(pool.submit(() -> tail.above(106, 500, 7)).join());
            pool.shutdown();
        }
        assertThat(results.get(0)).isEqualTo(results.get(1)).isNotEqualTo(tail.above(106, 500, 8));
    }

    @Test
    void claimsOnlyThePlainBoundWithoutHits() {
        TailResult result = tail("arithmetic", 50).above(Long.MAX_VALUE, 1000, 1);

        assertThat(result.high().value()).isCloseTo(1 - Math.pow(0.025, 1e-3), within(1e-9));
        assertThat(result.warnings()).singleElement().asString().contains("no sample");
    }

    @Test
    void aTargetPastTheRoundCapIsRefusedOnlyIfMatchesOutlastIt() {
        assertThat(tail("naive", 4).above(50_000, 10, 1).probability().value()).isZero();
        SplitCoding idle = new SplitCoding() {
            @Override
            public String name() {
                return "idle";
            }

            @Override
            public SplitRule rule(Channel channel, Lengths lengths) {
                Plan lopsided =
                        Plan.of(channel, state -> new Split(Weights.of(1, 1_000_000), Weights.of(1, 1_000_000)));
                return now -> lopsided;
            }
        };
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Tail(idle, Channels.adder(), new Lengths(40, 40)).above(50_000, 10, 1))
                .withMessageContaining("round cap of 20000");
    }

    @Test
    void warnsOfOneDominantWeight() {
        double[] logWeights = new double[1000];
        logWeights[0] = Math.log(70);

        assertThat(new TailWeights(logWeights).weightedResult(2, false).warnings())
                .singleElement()
                .asString()
                .contains("carries 7%");
    }

    /** The quantiles of a Pareto distribution, whose variance is infinite from an index of 1/2 on. */
    @ParameterizedTest
    @CsvSource({"0.3,true", "0.6,false"})
    void warnsOfHeavyTailedWeights(double index, boolean trusted) {
        double[] logWeights = IntStream.rangeClosed(1, 10_000)
                .mapToDouble(rank -> -index * Math.log(rank))
                .toArray();
        TailResult result = new TailWeights(logWeights).weightedResult(2, false);
        assertThat(result.sampling().orElseThrow().effectiveSize()).isGreaterThan(1000);
        assertThat(result.trusted()).isEqualTo(trusted);
    }

    /** After two rounds in a row with a pulse, both sides rest. */
    private static Channel battery() {
        ChannelBuilder builder = Channel.builder("battery", BITS, BITS, List.of("full", "half", "empty"));
        for (String a : BITS) {
            for (String b : BITS) {
                boolean pulse = (a + b).contains("1");
                builder.allow("full", a, b, pulse ? "half" : "full").allow("half", a, b, pulse ? "empty" : "full");
            }
        }
        return builder.allow("empty", "0", "0", "full").build();
    }

    private static double binomialAbove(int coins, int heads) {
        return IntStream.rangeClosed(heads + 1, coins)
                .mapToDouble(new BinomialDistribution(coins, 0.5)::probability)
                .sum();
    }

    private static Tail tail(String coding, int bits) {
        return new Tail(Codings.named(coding), RPS, new Lengths(bits, bits));
    }

    private static double shareAbove(int[] rounds, int target) {
        return (double) Arrays.stream(rounds).filter(played -> played > target).count() / rounds.length;
    }

    /** Allows the interval's full width, which is about four standard errors. */
    private static void assertNear(TailResult result, double truth, double slack) {
        double width = result.high().value() - result.low().value();
        assertThat(result.probability().value()).isCloseTo(truth, within(width + slack + 1e-9 * truth));
        assertThat(width).isLessThan(truth == 0 ? 0.001 : truth / 2);
    }
}
