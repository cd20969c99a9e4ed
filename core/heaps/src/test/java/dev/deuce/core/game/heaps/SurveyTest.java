package dev.deuce.core.game.heaps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deuce.core.game.GameTooLargeException;
import dev.deuce.core.game.Result;
import dev.deuce.core.game.Value;
import dev.deuce.core.game.heaps.exam.Strategy;
import dev.deuce.core.game.heaps.expression.Scope;
import dev.deuce.core.game.heaps.solver.PositionIndex;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SurveyTest {
    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            S     # +1 # sum>=65                  # [S=1..64]           # false
            7,S   # +1 # sum>=77                  # [S=1..69]           # false
            K,S   # +1 # sum>=30                  # [K=1..28, S=1..28]  # false
            S     # +1 # sum>=10 and sum!=5000    # [S=1..5000]         # false
            S     # +1 # sum>=10^5                # [S=1..99999]        # false
            2^S   # +1 # sum>=1000                # [S=1..9]            # false
            S     # -1 # sum<=30                  # [S=1..1500]         # true
            S     # -1 # sum%2==1                 # [S=1..1000]         # true
            1,1   # +1 # sum>=S                   # [S=1..100]          # true
            """)
    void findsTheRange(String start, String move, String end, String ranges, boolean endless) {
        Survey survey = Survey.of(game(end, move), Starts.parse(start), List.of());
        assertThat(survey.ranges()).hasToString(ranges);
        assertThat(survey.endlessRanges().isEmpty()).isNotEqualTo(endless);
    }

    @Test
    void warnsOnlyWhereAnAnswerCouldGoOn() {
        Survey falling = Survey.of(game("sum<=19", "-2", "-5", "/3"), Starts.parse("S"));
        assertThat(Stream.of("max L2", "count W1", "min L", "max L", "count W", "min draw")
                        .map(question ->
                                falling.answer(Question.parse(question)).mayBeCutOff()))
                .containsExactly(false, false, false, true, true, true);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            S     # -1  # /7 # sum<=30  # max W2   # [[1525]]
            S     # -1  # /10 # sum<=10 # max W2   # [[1109]]
            K,S   # -1  # /2 # min<=5   # min L1   # [[12, 12]]
            S-K,K # +1  # *2 # sum>=20  # max W1   # [[19, 19]]
            """)
    void theDefaultRangeHoldsTheAnswer(
            String start, String move, String other, String end, String ask, String expected) {
        List<Question> question = List.of(Question.parse(ask));
        Survey.Answer answer =
                Survey.of(game(end, move, other), Starts.parse(start), question).answer(question.get(0));
        assertThat(answer.starts()).hasToString(expected);
        assertThat(answer.mayBeCutOff()).isFalse();
    }

    @Test
    void anOverflowPastTheLastPlyDoesNotMatter() {
        Question question = Question.parse("all W2");
        Starts starts = Starts.parse("S").with(Range.parse("S=1..99"));
        assertThat(Survey.of(game("sum==100", "x^2", "+1"), starts, List.of(question))
                        .answer(question)
                        .starts())
                .isEmpty();
    }

    @Test
    void aGivenRangeWarnsOnlyIfTheGameGoesOnPastIt() {
        Question all = Question.parse("all W");
        assertThat(Stream.of("S=1..8", "S=1..9")
                        .map(range -> Survey.of(
                                game("sum>=10", "+1"), Starts.parse("S").with(Range.parse(range))))
                        .map(survey -> survey.answer(all).mayBeCutOff()))
                .containsExactly(true, false);
    }

    @Test
    void aHorizonAnswersDeeperQuestionsOnlyWhereAllIsDecided() {
        HeapGame game = game("sum<=0", "-1", "+1");
        List<Question> shallow = List.of(Question.parse("all W1"));
        Survey near = Survey.of(game, Starts.parse("S").with(Range.parse("S=0..1")), shallow);
        assertThat(near.horizon()).hasValue(2);
        assertThat(near.answer(Question.parse("all W")).starts()).containsExactly(List.of(1L));
        Survey far = Survey.of(game, Starts.parse("S").with(Range.parse("S=1..2")), shallow);
        assertThatThrownBy(() -> far.answer(Question.parse("all W"))).hasMessageContaining("made for other questions");
        assertThat(Survey.of(game("sum>=3", "+1"), Starts.parse("S")).horizon()).isEmpty();
    }

    @Test
    void pairsComeWithKFirst() {
        Survey survey = Survey.of(game("sum>=5", "+1"), Starts.parse("K,2*S"));
        assertThat(survey.starts()
                        .map(start -> start.parameters() + " "
                                + Count.OWN_MOVES.turns(start.value().orElseThrow())))
                .containsExactly("[1, 1] 1", "[2, 1] 1");
    }

    @Test
    void movesAreSortedAndSplitByTheirResult() {
        Position start = game("sum>=7", "+2", "+1").solve(1, 1, 1);
        assertThat(start.movesTo(Result.WIN)).hasToString("[(1, 1, 2), (1, 2, 1), (2, 1, 1)]");
        assertThat(start.movesTo(Result.LOSS)).hasToString("[(1, 1, 3), (1, 3, 1), (3, 1, 1)]");
    }

    @Test
    void aStrategyShowsEachLongBranchOnce() {
        List<Strategy.Step> steps =
                Strategy.of(game("sum>=31", "+1", "+2").solve(1)).steps();
        assertThat(steps).hasSize(40);
        assertThat(steps.stream().filter(step -> step.continuesAt().isPresent()))
                .hasSize(9)
                .allMatch(step ->
                        steps.get(step.continuesAt().getAsInt()).position().equals(step.position()));
    }

    @Test
    void eachBlunderIsFollowedByAWinningReply() {
        // From 5, only doubling lets the reply reach 20; from 9 adding one does too.
        HeapGame game = game("sum>=20", "+1", "*2");
        assertThat(Stream.of(4, 5, 9)
                        .map(start -> Strategy.ofBlunders(game.solve(start)).steps().stream()
                                .map(step -> step.ply() + ":" + step.position())
                                .toList()))
                .containsExactly(List.of(), List.of("1:10", "2:20"), List.of("1:10", "2:20", "1:18", "2:36"));
    }

    @Test
    void aLongGameMatchesItsClosedForm() {
        // Adding one to three stones: lost exactly at a multiple of four from the end.
        Survey survey = Survey.of(game("sum>=400000", "+k for k=1..3"), Starts.parse("S"));
        assertThat(survey.answer(Question.parse("count L")).count()).isEqualTo(99_999);
        assertThat(survey.answer(Question.parse("min L99999")).starts()).containsExactly(List.of(4L));
    }

    @Test
    void aGameTooLargeToSolveStillAnswersWhatItCan() {
        HeapGame squares = game("sum<=3", "x*x", "-1");
        Survey survey = Survey.of(squares, Starts.parse("S").with(Range.parse("S=4..6")));
        assertThat(survey.starts().map(start -> start.value().isPresent())).containsExactly(true, false, false);
        assertThat(survey.answer(Question.parse("all W1|L1")).starts()).containsExactly(List.of(4L));
        assertThatThrownBy(() -> survey.answer(Question.parse("all draw")))
                .isInstanceOf(GameTooLargeException.class)
                .hasMessageContainingAll("overflow in 'x*x'", "all draw");
        Position start = squares.solve(4);
        assertThat(start.value()).contains(new Value(Result.WIN, 1));
        assertThat(start.moves()).map(next -> next.value().isPresent()).containsExactly(true, false);
        assertThatThrownBy(() -> squares.solve(5)).hasMessageContaining("nobody can force a win within");
    }

    @Test
    void theIndexKeepsScatteredPositionsApartAndStopsAtItsLimit() {
        PositionIndex index = new PositionIndex(32 * 1001);
        Scope heaps = new Scope(3);
        for (int pass = 0; pass < 2; pass++) {
            for (long i = 0; i < 1000; i++) {
                heaps.setHeaps(i % 5 << 40, i / 5 % 5, i / 25 % 5);
                int number = index.number(heaps, i / 125);
                Scope read = new Scope(3);
                assertThat(index.read(number, read)).isEqualTo(i / 125);
                assertThat(read.heapList()).isEqualTo(heaps.heapList());
            }
        }
        assertThatThrownBy(() -> index.number(heaps, 99)).hasMessageContaining("limit of 32032 positions");
    }

    @Test
    void refusesAStrategyTooLongToRead() {
        assertThat(Strategy.of(game("sum>=201", "+1").solve(1)).steps()).hasSize(200);
        assertThatThrownBy(() -> Strategy.of(game("sum>=202", "+1").solve(1))).hasMessageContaining("200 plies");
    }

    private static HeapGame game(String end, String... moves) {
        return HeapGame.of(Stream.of(moves).map(Move::parse).toList(), Condition.parse(end));
    }
}
