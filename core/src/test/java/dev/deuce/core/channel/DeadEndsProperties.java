package dev.deuce.core.channel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class DeadEndsProperties {
    private static final List<String> MOVES = List.of("0", "1");

    @Property(tries = 400)
    void exactlyThePairsWithoutEndlessPlayAreForbidden(
            @ForAll @IntRange(min = 1, max = 7) int states, @ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<String> names =
                IntStream.range(0, states).mapToObj(Integer::toString).toList();
        ChannelBuilder builder = Channel.builder("random", MOVES, MOVES, names);
        int[][] table = new int[states][4];
        for (int state = 0; state < states; state++) {
            for (int pair = 0; pair < 4; pair++) {
                int next = random.nextInt(3) == 0 ? random.nextInt(states) : Channel.FORBIDDEN;
                table[state][pair] = next;
                if (next != Channel.FORBIDDEN) {
                    builder.allow(names.get(state), MOVES.get(pair / 2), MOVES.get(pair % 2), names.get(next));
                }
            }
        }
        // Play that lasts as many rounds as there are states repeats one, so it can go on for ever.
        if (!lasts(table, 0, states)) {
            assertThatIllegalArgumentException().isThrownBy(builder::build).withMessageContaining("no safe play");
            return;
        }
        Channel channel = builder.build();
        assertThat(channel.deadEndPairs())
                .isEqualTo(Arrays.stream(table)
                        .flatMapToInt(Arrays::stream)
                        .filter(next -> next != Channel.FORBIDDEN && !lasts(table, next, states))
                        .count());
        for (int state = 0; state < states; state++) {
            for (int pair = 0; pair < 4; pair++) {
                int next = table[state][pair];
                assertThat(channel.next(state, pair / 2, pair % 2))
                        .isEqualTo(lasts(table, next, states) ? next : Channel.FORBIDDEN);
            }
        }
    }

    private static boolean lasts(int[][] table, int state, int rounds) {
        return state != Channel.FORBIDDEN
                && (rounds == 0 || Arrays.stream(table[state]).anyMatch(next -> lasts(table, next, rounds - 1)));
    }
}
