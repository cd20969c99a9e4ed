package dev.deuce.core.limits.worstcase;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.limits.solver.PublicLimits;
import dev.deuce.testkit.RandomChannels;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorstCaseBoundTest {
    @ParameterizedTest
    @CsvSource({"0, 0", "100, 110", "1000, 1096", "5000, 5482", "50000, 54815"})
    void theStandardChannelHasItsReferenceBounds(int bits, long rounds) {
        assertThat(PublicLimits.of(Channels.rps()).worstCaseRounds(new Lengths(bits, bits)))
                .hasValue(rounds);
    }

    /** M'(lead) = M(level) + M(lead), M'(level) = max(9 M(lead), (M(level) + 2 M(lead))^2 / M(level)), in whole numbers. */
    @Test
    void everyLengthAgreesWithTheClosedRecurrence() {
        int[] states = {0, 1, 2};
        BigInteger level = BigInteger.ONE;
        BigInteger lead = BigInteger.ONE;
        long rounds = 0;
        for (int bits = 1; bits <= 10_000; bits++) {
            while (level.bitLength() <= bits) {
                BigInteger diagonal = level.add(lead.shiftLeft(1)).pow(2).divide(level);
                BigInteger even = lead.multiply(BigInteger.valueOf(9));
                lead = lead.add(level);
                level = diagonal.max(even);
                rounds++;
            }
            if (bits < 300 || bits % 10 == 0) {
                assertThat(new ProductBound(Channels.rps(), states).leastRounds(bits))
                        .as("%d bits", bits)
                        .isEqualTo(rounds);
            }
        }
    }

    @Test
    void aFreeChannelMeetsItsBoundExactlyAtAnySize() {
        PublicLimits free = PublicLimits.of(RandomChannels.drawn("00 00"));
        for (int bits : new int[] {1, 18, 19, 5000, 1_000_000_000}) {
            assertThat(free.worstCaseRounds(new Lengths(bits, bits))).hasValue(bits);
        }
    }

    @Test
    void unequalLengthsFallBackOnTheMean() {
        assertThat(PublicLimits.of(Channels.rps()).worstCaseRounds(new Lengths(5000, 0)))
                .hasValue(3932);
    }

    @Test
    void wideChannelsHaveNoBound() {
        assertThat(PublicLimits.of(Channels.rps(2, 5)).worstCaseRounds(new Lengths(9, 9)))
                .isEmpty();
    }

    /** The product is only largest at a vertex if no random choice of parts beats all vertices. */
    @Property(tries = 100)
    void noRandomSplitBeatsAStep(@ForAll long seed) {
        Channel channel = RandomChannels.small(seed);
        SplittableRandom random = new SplittableRandom(seed);
        double[] logs = random.doubles(channel.states().size(), 0, 4).toArray();
        double best = 0;
        for (int attempt = 0; attempt < 3000; attempt++) {
            double[] b = random.doubles(channel.moves(Side.B).size())
                    .map(x -> x < 0.25 ? 0 : Math.pow(2, 10 * x))
                    .toArray();
            double sumA = 0;
            for (int i = 0; i < channel.moves(Side.A).size(); i++) {
                double a = 1e9;
                for (int j = 0; j < b.length; j++) {
                    int next = channel.next(0, i, j);
                    a = b[j] == 0 ? a : Math.min(a, next < 0 ? 0 : Math.pow(2, logs[next]) / b[j]);
                }
                sumA += a;
            }
            best = Math.max(best, sumA * Arrays.stream(b).sum());
        }
        assertThat(Math.pow(2, new ProductStep(channel).next(0, logs))).isBetween(best * (1 - 1e-12), best * 1.3);
    }
}
