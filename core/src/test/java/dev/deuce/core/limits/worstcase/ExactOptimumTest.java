package dev.deuce.core.limits.worstcase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.limits.solver.PublicLimits;
import dev.deuce.testkit.RandomChannels;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ExactOptimumTest {
    @Test
    void theStandardChannelHasItsReferenceTable() {
        assertThat(PublicLimits.of(Channels.rps()).exactMessages(10).stream().map(BigInteger::intValueExact))
                .containsExactly(3, 4, 9, 15, 30, 51, 108, 189, 362, 648);
    }

    @Test
    void bruteForceAgreesOnItsFirstRows() {
        assertAgrees(Channels.rps(), 4);
    }

    @Property(tries = 60)
    void bruteForceAgreesOnSmallRandomChannels(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int movesA = random.nextInt(2, 4);
        int movesB = random.nextInt(2, 4);
        assertAgrees(RandomChannels.of(random, random.nextInt(1, 5), movesA, movesB, 0.3), movesA + movesB < 6 ? 3 : 2);
    }

    @Test
    void oneWayChannelsCountTheirTranscripts() {
        assertThat(PublicLimits.of(Channels.rll(1)).exactMessages(8).stream().map(BigInteger::intValueExact))
                .containsExactly(1, 2, 3, 5, 8, 13, 21, 34);
    }

    @Test
    void tooManyRoundsAreRefusedWithTheLargestThatWorks() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PublicLimits.of(Channels.rps()).exactMessages(40))
                .withMessageContaining("the largest value that works is 10");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PublicLimits.of(Channels.rps()).exactMessages(0));
    }

    private static void assertAgrees(Channel channel, int rounds) {
        List<BigInteger> answers = PublicLimits.of(channel).exactMessages(rounds);
        Game game = new Game(channel, new HashMap<>());
        for (int round = 1; round <= rounds; round++) {
            int most = answers.get(round - 1).intValueExact();
            assertThat(game.wins(round, channel.start(), most, most)).isTrue();
            assertThat(game.wins(round, channel.start(), most + 1, most + 1)).isFalse();
        }
    }

    /** The game as it is defined: some pair of splits must win against every outcome. */
    private record Game(Channel channel, Map<List<Integer>, Boolean> known) {
        boolean wins(int rounds, int state, int a, int b) {
            if (a * b == 1 || rounds == 0) {
                return a * b == 1;
            }
            List<Integer> key = List.of(rounds, state, a, b);
            if (!known.containsKey(key)) {
                List<List<Integer>> ofB = splits(b, channel.moves(Side.B).size());
                known.put(
                        key,
                        splits(a, channel.moves(Side.A).size()).stream()
                                .anyMatch(p -> ofB.stream().anyMatch(q -> survives(rounds, state, p, q))));
            }
            return known.get(key);
        }

        private boolean survives(int rounds, int state, List<Integer> p, List<Integer> q) {
            for (int i = 0; i < p.size(); i++) {
                for (int j = 0; j < q.size(); j++) {
                    int next = channel.next(state, i, j);
                    if (p.get(i) * q.get(j) > 0 && (next < 0 || !wins(rounds - 1, next, p.get(i), q.get(j)))) {
                        return false;
                    }
                }
            }
            return true;
        }

        private static List<List<Integer>> splits(int count, int parts) {
            if (parts == 1) {
                return List.of(List.of(count));
            }
            return IntStream.rangeClosed(0, count)
                    .boxed()
                    .flatMap(first -> splits(count - first, parts - 1).stream()
                            .map(rest -> Stream.concat(Stream.of(first), rest.stream())
                                    .toList()))
                    .toList();
        }
    }
}
