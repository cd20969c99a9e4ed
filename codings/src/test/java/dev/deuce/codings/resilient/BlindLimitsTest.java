package dev.deuce.codings.resilient;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deuce.core.channel.BurstNoise;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.ErasureNoise;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.Lengths;
import dev.deuce.testkit.RandomChannels;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlindLimitsTest {
    /** A sends any bits, and B has one move. */
    private static final Channel WIRE = RandomChannels.drawn("0 0");

    private static final Lengths ONE_WAY = new Lengths(5000, 0);

    private static double log2(double x) {
        return Math.log(x) / Math.log(2);
    }

    private static double entropy(double p) {
        return -p * log2(p) - (1 - p) * log2(1 - p);
    }

    /** The rounds solve the normal approximation, with the channel's dispersion. */
    @ParameterizedTest
    @ValueSource(doubles = {0.01, 0.11})
    void theBinarySymmetricChannelHasItsCapacity(double p) {
        BlindLimits limits = BlindLimits.of(WIRE, ONE_WAY, new SymmetricNoise(p));
        double n = limits.rounds();

        assertThat(limits.rate()).isCloseTo(1 - entropy(p), within(1e-9));
        assertThat(limits.error()).isZero();
        assertThat(n * (1 - entropy(p)) - 3.0902 * Math.sqrt(n * p * (1 - p)) * log2((1 - p) / p) + log2(n) / 2)
                .isCloseTo(5000, within(0.1));
    }

    @ParameterizedTest
    @Tag("slow")
    @ValueSource(doubles = {0.1, 0.5})
    void theBinaryErasureChannelHasItsCapacity(double rate) {
        assertThat(BlindLimits.of(WIRE, ONE_WAY, new ErasureNoise(rate)).rate()).isCloseTo(1 - rate, within(5e-5));
    }

    /**
     * The capacity is 1 less the entropy rate of the errors. That lies between the entropy of the last of some errors given the
     * earlier ones, and the same given the first state too (Birch, 1962).
     */
    @Test
    @Tag("slow")
    void theChannelOfGilbertAndElliottHasTheRateThatEnumerationGives() {
        double leave = 1 / 3.0;
        double inside = 0.1;
        double enter = leave * inside / (1 - inside);
        double upper = lastEntropy(1 - inside, inside, enter, leave, 18);
        double lower =
                (1 - inside) * lastEntropy(1, 0, enter, leave, 18) + inside * lastEntropy(0, 1, enter, leave, 18);

        BlindLimits limits = BlindLimits.of(WIRE, ONE_WAY, new BurstNoise(inside / 2, 3));

        assertThat(upper - lower).isBetween(0.0, 1e-5);
        assertThat(limits.error()).isBetween(1e-6, 1e-3);
        assertThat(limits.rate()).isCloseTo(1 - upper, within(4 * limits.error()));
    }

    /** Takes the chances of the errors so far together with each state. */
    private static double lastEntropy(double good, double bad, double enter, double leave, int rounds) {
        if (rounds == 1) {
            return bad == 0 ? 0 : (good + bad) * entropy(bad / 2 / (good + bad));
        }
        return lastEntropy(
                        good * (1 - enter) + bad / 2 * leave,
                        good * enter + bad / 2 * (1 - leave),
                        enter,
                        leave,
                        rounds - 1)
                + lastEntropy(bad / 2 * leave, bad / 2 * (1 - leave), enter, leave, rounds - 1);
    }

    /** Each side keeps a running sum within {@code 2 lead} levels. */
    @ParameterizedTest
    @ValueSource(ints = {3, 5, 10})
    void withoutNoiseALargerLeadHasThePairOfRunningSums(int lead) {
        BlindLimits limits = BlindLimits.of(Channels.rps(lead, 3), new Lengths(5000, 5000), SymmetricNoise.NONE);

        assertThat(limits.rate()).isCloseTo(2 * log2(2 * Math.cos(Math.PI / (2 * lead + 1))), within(1e-5));
        assertThat(limits.constraints()).hasSize(2);
    }
}
