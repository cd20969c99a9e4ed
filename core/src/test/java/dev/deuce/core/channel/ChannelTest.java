package dev.deuce.core.channel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ChannelTest {
    private static final List<String> BINARY = List.of("0", "1");
    private static final List<String> SILENT = List.of("-");

    @Test
    void theStandardChannelKeepsTheScoreOfTheGame() {
        Channel rps = Channels.rps();
        List<String> byScore = List.of("b-leads", "level", "a-leads");
        Set<String> wins = Set.of("PK", "KN", "NP");
        assertThat(rps.states().get(rps.start())).isEqualTo("level");
        for (int before = 0; before < 3; before++) {
            int state = rps.states().indexOf(byScore.get(before));
            for (int a = 0; a < 3; a++) {
                for (int b = 0; b < 3; b++) {
                    String pair = rps.moves(Side.A).get(a) + rps.moves(Side.B).get(b);
                    int after = before + (a == b ? 0 : wins.contains(pair) ? 1 : -1);
                    int expected = after < 0 || after > 2
                            ? Channel.FORBIDDEN
                            : rps.states().indexOf(byScore.get(after));
                    assertThat(rps.next(state, a, b)).isEqualTo(expected);
                    assertThat(rps.next(state, Side.B, b, a)).isEqualTo(expected);
                }
            }
        }
    }

    @Test
    void distancesCountTheRoundsToTheNearestGoal() {
        Channel channel = Channel.builder("ring", BINARY, SILENT, List.of("trap", "far", "near", "goal"))
                .allow("trap", "0", "-", "trap")
                .allow("far", "0", "-", "near")
                .allow("far", "1", "-", "trap")
                .allow("near", "0", "-", "goal")
                .allow("goal", "0", "-", "far")
                .start("near")
                .build();
        assertThat(channel.distancesTo(BitSet.valueOf(new long[] {8}))).containsExactly(-1, 2, 1, 0);
        assertThat(channel.start()).isEqualTo(2);
        assertThat(channel).hasToString("ring").doesNotHaveSameHashCodeAs(Channels.rps());
        assertThat(Channels.rps(3, 3)).hasSameHashCodeAs(Channels.rps(3, 3));
    }

    @Test
    void whatDoesNotExistIsOutOfBounds() {
        assertThatThrownBy(() -> Channels.rps().next(0, 0, 3)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> Channels.rps().next(1, -1, 0)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> Channels.rps().next(3, 0, 0)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void builtInChannelsAreFoundByName() {
        assertThat(Channels.named(" rps ")).isEqualTo(Channels.rps());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Channels.named("chess"))
                .withMessageContainingAll("chess", "rps");
    }

    @Test
    void rulesIgnoreNamesAndTheOrderAndReachOfStates() {
        Channel plain = noTwoOnes(List.of("free", "held")).build();
        Channel shuffled = noTwoOnes(List.of("island", "held", "free"))
                .allow("island", "0", "-", "island")
                .build();
        Channel looser = noTwoOnes(List.of("free", "held"))
                .allow("held", "1", "-", "held")
                .build();
        assertThat(plain.hasRulesOf(shuffled)).isTrue();
        assertThat(plain.hasRulesOf(looser)).isFalse();
        assertThat(plain)
                .isEqualTo(noTwoOnes(List.of("free", "held")).build())
                .isNotEqualTo(shuffled)
                .isNotEqualTo(looser);
        assertThat(shuffled.successors(2)).containsExactly(1, 2);
    }

    @Test
    void mistakesInADescriptionAreNamed() {
        ChannelBuilder builder = noTwoOnes(List.of("free", "held"));
        assertThatThrownBy(() -> builder.allow("free", "2", "-", "free")).hasMessageContaining("'2'; known: 0, 1");
        assertThatThrownBy(() -> builder.allow("free", "0", "-", "held")).hasMessageContaining("already leads to");
        assertThatThrownBy(() -> builder.start("lost")).hasMessageContaining("unknown state 'lost'");
        assertThatThrownBy(() -> noTwoOnes(List.of("free", "free"))).hasMessageContaining("duplicate state");
        assertThatThrownBy(() -> noTwoOnes(List.of(" "))).hasMessageContaining("empty name");
        assertThatThrownBy(() -> noTwoOnes(List.of())).hasMessageContaining("from 1 to " + Channel.MAX_STATES);
        List<String> many = IntStream.range(0, 300).mapToObj(Integer::toString).toList();
        assertThatThrownBy(() -> Channel.builder("big", many.subList(0, 64), many.subList(0, 64), many))
                .hasMessageContaining("the limit is " + Channel.MAX_ENTRIES);
    }

    private static ChannelBuilder noTwoOnes(List<String> states) {
        return Channel.builder("no two ones", BINARY, SILENT, states)
                .start("free")
                .allow("free", "0", "-", "free")
                .allow("free", "1", "-", "held")
                .allow("held", "0", "-", "free");
    }
}
