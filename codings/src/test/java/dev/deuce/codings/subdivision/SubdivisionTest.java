package dev.deuce.codings.subdivision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.deuce.codings.Codings;
import dev.deuce.codings.subdivision.search.Budget;
import dev.deuce.codings.subdivision.search.Repertoire;
import dev.deuce.codings.subdivision.search.Table;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.ImpossibleMoveException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.limits.solver.ShannonBounds;
import dev.deuce.core.spec.Spec;
import dev.deuce.testkit.Duel;
import dev.deuce.testkit.Messages;
import dev.deuce.testkit.Tables;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubdivisionTest {
    private static final Channel BMC = Channels.bmc();
    private static final Lengths USUAL = new Lengths(5000, 5000);

    @Test
    void allPairsOfShortMessagesArrive() {
        Coding coding = Codings.named("subdivision");
        for (int bitsA = 0; bitsA <= 7; bitsA++) {
            for (int bitsB = 0; bitsB <= 7; bitsB++) {
                Lengths lengths = new Lengths(bitsA, bitsB);
                Protocol protocol = coding.prepare(BMC, lengths);
                double rounds = 0;
                for (Bits a : Messages.all(bitsA)) {
                    for (Bits b : Messages.all(bitsB)) {
                        rounds += Duel.checked(BMC, protocol, a, b).rounds();
                    }
                }
                // The outer bound is log2 of the golden ratio each way.
                assertThat(rounds / (1 << (bitsA + bitsB)))
                        .isBetween(Math.max(Math.max(bitsA, bitsB), (bitsA + bitsB) / 1.38849), 1.2 * (bitsA + bitsB));
            }
        }
    }

    @Test
    void thePlainSearchFindsSchalkwijksCode() {
        StrategyView found = Subdivision.view("subdivision:posts=0", "bmc", BMC, USUAL);
        assertThat(5000 / found.estimatedRounds()).isCloseTo(0.61914, within(1e-5));
        assertThat(found.trees().get(0).weightsA().stream()
                        .sorted()
                        .mapToDouble(weight -> weight)
                        .toArray())
                .containsExactly(new double[] {0.20113, 0.32429, 0.47458}, within(2e-3));
    }

    /** The tree with a post has a closed form. Only the price of a posted bit keeps it from Schalkwijk's rate of 1983. */
    @Test
    void theSearchWithPostsFindsTheBestWeightsOfItsTree() {
        double wholeBit = 0;
        double entropy = 0;
        for (int step = 0; step < 200 * 200; step++) {
            // The weights of the atoms that play 0, that play 1 and post 1, and that play 1 and post 0.
            int row = step / 200;
            double x = 0.26 + row / 2000.0;
            double z = 0.43 + (step % 200) / 2000.0;
            double y = 1 - x - z;
            double bits = (1 - x) * (1 - x) * bits(1 - x) + x * z * bits(x * z) + x * y * bits(x * y) + x * x * bits(x);
            double rounds = 1 + x * x + 2 * x * y;
            wholeBit = Math.max(wholeBit, (bits - x) / rounds);
            entropy = Math.max(entropy, (bits - x * (z * bits(z) + (1 - z) * bits(1 - z))) / rounds);
        }
        assertThat(5000 / Subdivision.view("subdivision", "bmc", BMC, USUAL).estimatedRounds())
                .isCloseTo(wholeBit, within(2e-6));
        assertThat(entropy).isCloseTo(0.63056, within(1e-5));
    }

    @Test
    void aSideWithoutBitsIsShownListening() {
        StrategyView shown = Subdivision.view("subdivision", "adder", Channels.adder(), new Lengths(0, 9));
        assertThat(shown.trees().get(0).rates()).containsExactly(0.0, 1.0);
    }

    @Test
    void aSmallerSearchFindsHagelbargersCode() {
        Repertoire found = Repertoire.search(new Table(BMC), List.of(new Budget(2, 2, 0, 8)));
        assertThat(found.plain().best(0.5)).isCloseTo(0.59305, within(1e-5));
    }

    @ParameterizedTest
    @CsvSource({
        "subdivision:posts=0, 5000, 100, 8090",
        "subdivision, 5000, 100, 8020",
        "subdivision, 1000000, 1, 1592356"
    })
    void theMultiplyingChannelBeatsTheInnerBound(String spec, int bits, int trials, double mostRounds) {
        assertThat(meanRounds(BMC, spec, new Lengths(bits, bits), trials)).isBetween(bits / 0.6315, mostRounds);
    }

    @Test
    void unequalLengthsAreSteered() {
        Lengths lengths = new Lengths(8000, 4000);
        // Sending 4000 bits each way at Schalkwijk's best rate, and then the rest one way, would take longer.
        assertThat(meanRounds(BMC, "subdivision", lengths, 20))
                .isBetween(ShannonBounds.of(BMC).meanRounds(lengths), 4000 / 0.63056 + 4000);
    }

    @Test
    void postsOfSeveralStagesBeatTakingTurnsOnPushToTalk() {
        Channel channel = Tables.channel("s01/xxx/xxx", "sxx/0xx/1xx");
        assertThat(30_000 / meanRounds(channel, "subdivision", new Lengths(30_000, 30_000), 2))
                .isBetween(0.81, 0.8348);
    }

    @Test
    void aChannelThatHidesNothingIsUsedInFull() {
        assertThat(meanRounds(Channels.adder(), "subdivision", USUAL, 3)).isBetween(5000.0, 5002.0);
    }

    @Test
    void aSignalThatNoMessageExplainsIsReported() {
        Player player = new Subdivision().prepare(BMC, new Lengths(8, 8)).player(Side.A, Bits.zeros(8));
        assertThatExceptionOfType(ImpossibleMoveException.class).isThrownBy(() -> {
            while (!player.done()) {
                player.observe(1 - player.move());
            }
        });
    }

    @Test
    void whatDoesNotFitIsDeclinedWithTheReason() {
        assertThat(Map.of(
                        Channels.rps(),
                        "has 3 states",
                        Tables.channel("00112/01234", "00000/11111"),
                        "has 5 moves",
                        Tables.channel("00/00", "00/11"),
                        "side B has bits to send, but cannot be heard"))
                .allSatisfy((channel, reason) -> assertThatExceptionOfType(DeclinedException.class)
                        .isThrownBy(() -> new Subdivision().prepare(channel, USUAL))
                        .withMessageContaining(reason));
        assertThatIllegalArgumentException().isThrownBy(() -> with("atoms=7")).withMessageContaining("from 2 to 6");
    }

    @Test
    void everyOtherCodingIsDeclinedEvenWithoutTheCatalogue() {
        assertThat(ServiceLoader.load(Coding.class))
                .filteredOn(coding -> !coding.takesHiddenMoves())
                .hasSizeGreaterThan(6)
                .allSatisfy(coding -> assertThatExceptionOfType(DeclinedException.class)
                        .isThrownBy(() -> coding.prepare(BMC, USUAL))
                        .withMessageContaining("subdivision"));
    }

    private static double bits(double chance) {
        return -Math.log(chance) / Math.log(2);
    }

    private static Subdivision with(String parameters) {
        return new Subdivision().with(Spec.parse("subdivision:" + parameters));
    }

    private static double meanRounds(Channel channel, String spec, Lengths lengths, int trials) {
        Protocol protocol = Codings.named(spec).prepare(channel, lengths);
        return IntStream.range(0, trials)
                .map(trial -> Duel.checked(
                                channel,
                                protocol,
                                Messages.random(lengths.a(), 2L * trial),
                                Messages.random(lengths.b(), 2L * trial + 1))
                        .rounds())
                .average()
                .orElseThrow();
    }
}
