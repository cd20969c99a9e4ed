package dev.deuce.core.channel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.deuce.testkit.RandomChannels;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChannelsTest {
    @ParameterizedTest
    @CsvSource({"0, 0", "0, 2", "1, 3", "2, 2", "2, 7", "0,", "1,", "3,"})
    void rllAllowsExactlyTheWordsWithRunsInRange(int d, Integer k) {
        Channel channel = Channels.named("rll:d=" + d + (k == null ? "" : ",k=" + k));
        String most = k == null ? "" : k.toString();
        String pattern = "(0{" + d + "," + most + "}1)*0{0," + most + "}";
        for (int bits = 1 << 10; bits < 2 << 10; bits++) {
            String word = Integer.toBinaryString(bits).substring(1);
            int state = channel.start();
            for (int i = 0; i < word.length() && state != Channel.FORBIDDEN; i++) {
                state = channel.next(state, word.charAt(i) - '0', 0);
            }
            assertThat(state != Channel.FORBIDDEN).as(word).isEqualTo(word.matches(pattern));
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 5", "2, 5", "3, 5", "4, 7"})
    void repeatingAWinReachesTheForbiddenLeadAfterThatManyRounds(int lead, int symbols) {
        Channel channel = Channels.rps(lead, symbols);
        for (int a = 0; a < symbols; a++) {
            for (int b = 0; b < symbols; b++) {
                List<String> seen = new ArrayList<>();
                for (int s = channel.start(); s != Channel.FORBIDDEN && seen.size() < 9; s = channel.next(s, a, b)) {
                    seen.add(channel.states().get(s));
                }
                String winner = (a - b + symbols) % symbols % 2 == 1 ? "a-leads" : "b-leads";
                assertThat(seen).hasSize(a == b ? 9 : lead);
                String prefix = a == b ? "level" : winner;
                assertThat(seen.subList(1, seen.size())).allMatch(state -> state.startsWith(prefix));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"rps", "rps:lead=3", "rps:lead=3,symbols=5", "rll:d=2,k=7", "rll:d=1"})
    void aChannelIsNamedByItsSpec(String spec) {
        assertThat(Channels.named(spec).name()).isEqualTo(spec);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "rps:lead=0 | lead must be from 1 to",
                "rps:lead=2147483647 | lead must be from 1 to",
                "rps:lead=2000,symbols=63 | from 1 to 126 with 63 symbols",
                "rps:symbols=4 | symbols must be odd",
                "rps:symbols=1 | from 3 to 63",
                "rps:symbols=999999999 | from 3 to 63",
                "rps:laed=3 | it takes lead, symbols",
                "rll:k=3 | rll needs d",
                "rll:d=-1 | d must be from 0 to",
                "rll:d=1,k=2147483647 | k must be from 0 to",
                "rll:d=3,k=2 | must be at least d",
                "morse | the built-in ones are rps, rll"
            })
    void badSpecsAreRefused(String spec, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Channels.named(spec))
                .withMessageContaining(cause);
    }

    @Test
    void aRunLengthLimitTakesNoOtherParameterAndNoNegativeRun() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Channels.named("rll:d=1,j=3"))
                .withMessageContaining("j");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Channels.rll(-1, 3))
                .withMessageContaining("d must be");
    }

    @Test
    void namesCompareInTheirComposedForm() {
        List<String> move = List.of("x");
        Channel channel = Channel.builder("c", move, move, List.of("e\u0301"))
                .allow("\u00e9", "x", "x", "e\u0301")
                .build();

        assertThat(channel.states()).containsExactly("\u00e9");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Channel.builder("c", move, move, List.of("e\u0301", "\u00e9")))
                .withMessageContaining("duplicate state");
    }

    @Test
    void aBuiltInChannelIsKnownByItsRulesAlone() {
        for (String spec : List.of(
                "rps", "rps:lead=1", "rps:lead=7,symbols=5", "rll:d=0", "rll:d=3", "rll:d=2,k=7", "rll:d=0,k=0")) {
            assertThat(Channels.isBuiltIn(Channels.named(spec))).as(spec).isTrue();
        }
        assertThat(Channels.isBuiltIn(RandomChannels.drawn("1 -", "1 0"))).isTrue();
        for (Channel other : List.of(
                RandomChannels.drawn("0 1", "1 0"),
                RandomChannels.drawn("0"),
                RandomChannels.drawn("000 000 000"),
                RandomChannels.twoRooms(2))) {
            assertThat(Channels.isBuiltIn(other)).isFalse();
        }
    }
}
