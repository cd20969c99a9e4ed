package dev.deuce.core.game.heaps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deuce.core.game.heaps.expression.Scope;
import dev.deuce.core.game.heaps.solver.HeapGraph;
import dev.deuce.core.game.heaps.solver.MoveBudget;
import dev.deuce.core.game.internal.Ints;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RefusalsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            S    # S+1                  # sum>=9   # sum>99  # write x for the stones now
            1,S  # [S+1,2]              # sum>=9   # sum>99  # write a, b, c
            S    # +1                   # S>=9     # sum>99  # write sum
            S    # +1                   # sum>=9   # b>99    # uses b
            1,S  # a+1                  # sum>=9   # sum>99  # which heap it changes
            S    # +k for k=1..y        # sum>=9   # sum>99  # uses y
            S    # x+k                  # sum>=9   # sum>99  # give it a counter
            S    # +1                   # (a>1)+1>0 # sum>99 # a condition stands where
            S    # +1                   # (a>1)^2>0 # sum>99 # a condition stands where
            """)
    void rulesThatDoNotFit(String start, String move, String end, String overshoot, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game(move, end)
                        .withOvershoot(Condition.parse(overshoot))
                        .parameters(Starts.parse(start)))
                .withMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {"S#a+1#S", "1,S#x+a#S", "K,1#x+K#K", "1,1#[a+S,S]#S", "1#+k for k=2..2#''"})
    void rulesThatFit(String start, String move, String parameters) {
        assertThat(String.join("", game(move, "sum>=9").parameters(Starts.parse(start))))
                .isEqualTo(parameters);
    }

    @ParameterizedTest
    @ValueSource(strings = {"all W2 L1", "all 2 W2", "all W0", "min0 W", "all L100000001"})
    void questions(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Question.parse(text))
                .withMessageContaining("^");
    }

    @Test
    void valuesOutOfRange() {
        assertThatIllegalArgumentException().isThrownBy(() -> StartSet.winIn(0));
        assertThatIllegalArgumentException().isThrownBy(() -> StartSet.lossIn(-1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Range.of("S", 1, 0))
                .withMessageContaining("empty");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> HeapGame.of(List.of(Move.pass()))
                        .parameters(Starts.parse("S").with(Range.of("S", -1, 0))))
                .withMessageContaining("below 0");
        Starts once = Starts.parse("K,S").with(Range.of("S", 1, 2)).with(Range.of("K", 1, 2));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> once.with(Range.of("S", 1, 3)))
                .withMessageContaining("two ranges");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game("+1", "sum>=9").solve(-1))
                .withMessageContaining("negative");
    }

    @Test
    void aMessageListsTheNamesThatAreAllowed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Starts.parse("x"))
                .withMessageContaining("one of K, S, not 'x'");
        assertThat(Move.pass().once().once()).hasToString("once pass");
    }

    @Test
    void nestingIsLimitedButNotItsRepetition() {
        assertThatCode(() -> Move.parse("(".repeat(50) + "x" + ")".repeat(50) + "+(1)".repeat(100)))
                .doesNotThrowAnyException();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Move.parse("(".repeat(51) + "x" + ")".repeat(51)))
                .withMessageContaining("at most 50 deep");
    }

    @Test
    void everyMoveTriedIsCharged() {
        HeapGraph graph = new HeapGraph(game("+k for k=1..4", "sum>=99").rules(), new Scope(2), 1 << 10);
        graph.generator.budget = new MoveBudget(19);
        int start = graph.number(new Scope(2), 0);
        graph.expand(start, new Ints());
        assertThatThrownBy(() -> graph.expand(start, new Ints())).hasMessageContaining("more than 19 moves");
        graph.generator.budget = MoveBudget.unlimited();
        assertThatCode(() -> graph.expand(start, new Ints())).doesNotThrowAnyException();
    }

    private static HeapGame game(String move, String end) {
        return HeapGame.of(List.of(Move.parse(move)), Condition.parse(end));
    }
}
