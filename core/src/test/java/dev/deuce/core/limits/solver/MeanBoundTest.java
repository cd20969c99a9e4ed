package dev.deuce.core.limits.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.ChannelBuilder;
import dev.deuce.core.coding.Lengths;
import dev.deuce.testkit.RandomChannels;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The bound on the mean where play passes through many components, against rounds that counting gives. */
class MeanBoundTest {
    private static final double GOLDEN_BITS = Math.log((1 + Math.sqrt(5)) / 2) / Math.log(2);

    @ParameterizedTest
    @ValueSource(ints = {1, 40, 700})
    void aChainOfFastStatesCountsForWhatItSends(int burst) {
        double enough = burst + (10_000 - 2 * burst) / GOLDEN_BITS;
        assertThat(bound(RandomChannels.burst(burst), 5000, 5000)).isBetween(enough - 3, enough + 1);
    }

    @ParameterizedTest
    @CsvSource({"200, 5000, 5000", "10, 100, 100", "200, 0, 300", "30, 2000, 50"})
    void aCrossingThatCannotBeAvoidedCounts(int corridor, int bitsA, int bitsB) {
        double crossingOnce = bitsA + 1 + corridor + bitsB;
        assertThat(bound(RandomChannels.twoRooms(corridor), bitsA, bitsB)).isBetween(0.98 * crossingOnce, crossingOnce);
    }

    @Test
    void aCrossingThatIsNotNeededDoesNotCount() {
        assertThat(bound(RandomChannels.twoRooms(200), 5000, 0)).isBetween(4990.0, 5000.0);
        // B can send its one bit by staying or leaving.
        assertThat(bound(RandomChannels.twoRooms(200), 5000, 1)).isBetween(4990.0, 5001.0);
    }

    /** In each state A sends a bit and stays, or moves on. The time of moving on is worth nearly a third of the message. */
    @Test
    void aChainOfLoopsCountsForWhatItsTimingSends() {
        int loops = 300;
        List<String> states =
                IntStream.range(0, loops).mapToObj(Integer::toString).toList();
        ChannelBuilder chain = Channel.builder("loops", List.of("0", "1", "on"), List.of("-"), states);
        for (int state = 0; state < loops; state++) {
            chain.allow("" + state, "0", "-", "" + state).allow("" + state, "1", "-", "" + state);
            if (state + 1 < loops) {
                chain.allow("" + state, "on", "-", "" + (state + 1));
            }
        }
        // Words of this length, over 2^rounds, by the state in which they end.
        double[] words = new double[loops];
        words[0] = 1;
        int enough = 0;
        for (; enough + Math.log(Arrays.stream(words).sum()) / Math.log(2) < 3000; enough++) {
            for (int state = loops - 1; state > 0; state--) {
                words[state] += words[state - 1] / 2;
            }
        }
        assertThat(bound(chain.build(), 3000, 0)).isBetween(0.995 * enough, (double) enough);
    }

    private static double bound(Channel channel, int bitsA, int bitsB) {
        return PublicLimits.of(channel).meanRounds(new Lengths(bitsA, bitsB));
    }
}
