package dev.deuce.codings.split;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.coding.Walk;
import dev.deuce.testkit.Duel;
import dev.deuce.testkit.Messages;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

/** The engine against arithmetic on whole messages in {@link BigInteger}s. */
class EngineProperties {
    /** Candidates as an exact count, and the message's place among them. */
    private static final class Interval {
        BigInteger count;
        BigInteger offset;

        Interval(Bits message) {
            count = BigInteger.ONE.shiftLeft(message.length());
            offset = Messages.value(message);
        }

        int play(int[] weights) {
            int move = 0;
            while (edge(weights, move + 1).compareTo(offset) <= 0) {
                move++;
            }
            BigInteger low = edge(weights, move);
            count = edge(weights, move + 1).subtract(low);
            offset = offset.subtract(low);
            return move;
        }

        private BigInteger edge(int[] weights, int move) {
            long total = Arrays.stream(weights).sum();
            long before = Arrays.stream(weights, 0, move).sum();
            return count.multiply(BigInteger.valueOf(2 * before))
                    .add(BigInteger.valueOf(total))
                    .divide(BigInteger.valueOf(2 * total));
        }
    }

    /** None of these puts two candidates into one part, so rounding to nearest is the whole rule. */
    @Provide
    Arbitrary<int[]> weights() {
        return Arbitraries.of(
                new int[] {1, 1}, new int[] {1, 1, 1}, new int[] {3, 0, 5}, new int[] {5, 4, 1, 6}, new int[] {
                    0, 2, 2, 1
                });
    }

    @Property(tries = 200)
    void shortMessagesAreSplitToNearest(
            @ForAll("weights") int[] weights,
            @ForAll @IntRange(max = 31) int bitsA,
            @ForAll @IntRange(max = 31) int bitsB,
            @ForAll long seed) {
        playBesideTheOracle(weights, Messages.random(bitsA, seed), Messages.random(bitsB, ~seed));
    }

    @Property(tries = 50)
    void powersOfTwoAreSplitExactlyAtAnyLength(
            @ForAll @IntRange(max = 600) int bitsA, @ForAll @IntRange(max = 600) int bitsB, @ForAll long seed) {
        playBesideTheOracle(new int[] {1, 4, 2, 1}, Messages.random(bitsA, seed), Messages.random(bitsB, ~seed));
        playBesideTheOracle(new int[] {1, 2, 1}, Messages.random(bitsA, seed), Messages.random(bitsB, ~seed));
    }

    @Property(tries = 200)
    void theFlatTablePlaysTheSameMovesAsTheWeights(
            @ForAll @Size(3) List<@IntRange(max = 50) Integer> list,
            @ForAll @IntRange(max = 400) int bits,
            @ForAll long seed) {
        int[] weights = list.stream().mapToInt(Integer::intValue).toArray();
        Assume.that(Arrays.stream(weights).filter(weight -> weight > 0).count() >= 2);
        Bits a = Messages.random(bits, seed);
        Bits b = Messages.random(bits / 2, ~seed);
        Protocol narrow = Rules.protocol(Rules.NARROW, Lengths.of(a, b), Rules.plan(Rules.NARROW, weights));

        assertThat(Duel.checked(Rules.NARROW, narrow, a, b))
                .isEqualTo(Duel.checked(Rules.FREE, Rules.constant(Lengths.of(a, b), weights), a, b));
    }

    @Property(tries = 200)
    void anyWeightsDeliverAnyMessages(
            @ForAll @Size(4) List<@IntRange(max = 28) Integer> exponents,
            @ForAll @IntRange(max = 200) int bits,
            @ForAll long seed) {
        int[] weights =
                exponents.stream().mapToInt(exponent -> (1 << exponent) - 1).toArray();
        Assume.that(Arrays.stream(weights).filter(weight -> weight > 0).count() >= 2);
        // A walk that takes each possible move equally often reaches the thin parts that random messages miss.
        Protocol protocol = Rules.constant(new Lengths(bits, 0), weights);
        Walk walk = protocol.walk().orElseThrow();
        SplittableRandom random = new SplittableRandom(seed);
        List<Integer> moves = new ArrayList<>();
        while (!walk.done()) {
            int move = random.nextInt(4);
            if (walk.share(Side.A, move) > 0) {
                assertThat(weights[move]).isPositive();
                assertThat(walk.share(Side.A, move)).isLessThan(1);
                walk.advance(
                        move,
                        IntStream.range(0, 4)
                                .filter(still -> walk.share(Side.B, still) > 0)
                                .sum());
                moves.add(move);
            }
        }
        assertThat(Duel.checked(Rules.FREE, protocol, walk.message(Side.A), Bits.zeros(0))
                        .movesA())
                .isEqualTo(moves);
    }

    private static void playBesideTheOracle(int[] weights, Bits a, Bits b) {
        Interval exactA = new Interval(a);
        Interval exactB = new Interval(b);
        Channel channel = weights.length > 3 ? Rules.FREE : Rules.NARROW;
        Plan plan = Rules.plan(channel, weights);
        Protocol protocol = Rules.protocol(channel, Lengths.of(a, b), now -> {
            assertMeasures(now.left(Side.A), exactA.count);
            assertMeasures(now.left(Side.B), exactB.count);
            int order = exactA.count.compareTo(exactB.count);
            assertThat(Integer.signum(now.left(Side.A).compareTo(now.left(Side.B))))
                    .isEqualTo(order);
            assertThat(now.fuller()).isEqualTo(order >= 0 ? Side.A : Side.B);
            return plan;
        });
        Player playerA = protocol.player(Side.A, a);
        Player playerB = protocol.player(Side.B, b);
        while (exactA.count.max(exactB.count).bitLength() > 1) {
            int moveA = playerA.move();
            int moveB = playerB.move();
            assertThat(moveA).isEqualTo(exactA.play(weights));
            assertThat(moveB).isEqualTo(exactB.play(weights));
            playerA.observe(moveB);
            playerB.observe(moveA);
        }
        assertThat(playerA.received()).isEqualTo(b);
        assertThat(playerB.received()).isEqualTo(a);
    }

    private static void assertMeasures(Amount amount, BigInteger count) {
        assertThat(amount.finished()).isEqualTo(count.equals(BigInteger.ONE));
        if (count.bitCount() == 1) {
            assertThat(amount.log2()).isEqualTo((count.bitLength() - 1) * Amount.ONE_BIT);
        } else {
            double log2 = Math.log(count.doubleValue()) / Math.log(2) * Amount.ONE_BIT;
            assertThat(log2 - (double) amount.log2()).isBetween(-1e-6, 2.0);
        }
    }
}
