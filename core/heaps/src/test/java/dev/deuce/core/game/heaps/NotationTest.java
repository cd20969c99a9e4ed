package dev.deuce.core.game.heaps;

import static dev.deuce.core.game.heaps.Expr.SUM;
import static dev.deuce.core.game.heaps.Expr.X;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotationTest {
    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            ' X + 1 '                     # 11
            −2                            # 8
            ×3                            # 30
            х2                            # 20
            Х*3–2                         # 28
            //3                           # 3
            :3                            # 3
            -x/3                          # 7
            2x+1                          # 21
            x**2                          # 100
            x+2^3^2                       # 522
            x+-2^2                        # 6
            x+(-7)/2                      # 6
            x+(-7)%3                      # 12
            x/3*2                         # 6
            СЕIL(x/3*2)                   # 7
            ceil(x-x/3)                   # 7
            ceil(x/(0-3))+x               # 7
            floor(x/3*2)                  # 6
            ceil((x/4)^2)                 # 7
            ceil(max(x/4,x/3)%3*6)        # 2
            max(x,3,12)+min(x,2)          # 14
            abs(3-x)                      # 7
            +1 000                        # 1010
            +К FOR к = 1 … 3 IF k≠2       # 11 13
            x-n if n%2=1 for n=1..x       # 1 3 5 7 9
            +1 if 5 < x ≤ 10              # 11
            +1 если x>10 или не x<10      # 11
            +1 if x>10 and 1/0==0         # ''
            +1 if x>5 or x>6 and x>20     # 11
            +k for k=x..3                 # ''
            [a+2]                         # 12
            -11                           # ''
            *1                            # ''
            ONCE PASS                     # 10
            """)
    void movesFromTenStones(String move, String expected) {
        assertThat(fromTen(Move.parse(move))).isEqualTo(expected);
    }

    @Test
    void theJavaFormsPrintAsTheNotationThatMeansTheSame() {
        Move move = Move.to(X.plus(1).times(3).minus(2).dividedBy(4));
        assertThat(fromTen(move)).isEqualTo("7").isEqualTo(fromTen(Move.parse(move.toString())));
    }

    @Test
    void everyPartOfTheNotationWorksInOneMove() {
        String move = "once max(ceil((3x-k^2)/4), min-3) for k=0..x%6 if not k==1 and (sum>=10 or product<=0)";
        assertThat(fromTen(Move.parse(move))).isEqualTo("7 8");
    }

    @Test
    void aCounterAndTheParameterCanStandInOneMove() {
        HeapGame game = HeapGame.of(List.of(Move.parse("x+k*K for k=1..2")), SUM.atLeast(2));
        assertThat(game.solve(Starts.of(Expr.of(1)).with(Range.of("K", 1, 9)), List.of(5L))
                        .moves())
                .map(Position::toString)
                .containsExactly("6", "11");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "s = 1 .. 69#S=1..69",
                "1≤S≤69#S=1..69",
                "0<К<9#K=1..8",
                "S>19#S=20..",
                "S=20..#S=20..",
                "S=5#S=5..5",
                "S<=7#S=1..7",
                "3<=S#S=3.."
            })
    void ranges(String text, String meant) {
        assertThat(Range.parse(text)).hasToString(meant);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {"(7; s)#7,S", "2, S, 2S#2,S,2*S", "(S+1)*2#(S+1)*2", "(1),(2)#1,2"})
    void starts(String text, String meant) {
        assertThat(Starts.parse(text)).hasToString(meant);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {"MIN 2 w 2#min2 W2", "count L|!W1&draw#count L|(!W1&draw)", "аll not (L0 or W)#all !(L0|W)"})
    void questions(String text, String meant) {
        assertThat(Question.parse(text)).hasToString(meant);
    }

    @Test
    void anErrorHasACaretAndAnExample() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Condition.parse("sum >= 6 5"))
                .withMessage("""
                cannot read the condition: expected an operator or the end, not '5'
                    sum >= 6 5
                             ^
                For example:  sum>=65   max>=15 or sum>=25""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            2                       # a number alone
            *1.5                    # numbers are whole
            x+                      # nothing follows
            x+k                     # for k=1..3
            x+z for z=3..1          # the range is empty
            x+x for x=1..2          # a free letter
            +1 if x                 # expected a comparison
            +(x>1)                  # a condition stands where
            (x+1,y]                 # not ']'
            x!                      # not '!'
            +9999999999999999999    # overflow
            """)
    void badMoves(String move, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fromTen(Move.parse(move)))
                .withMessageContaining(message);
    }

    private static String fromTen(Move move) {
        HeapGame game = HeapGame.of(List.of(move), Condition.parse("sum!=10"));
        return game.solve(10).moves().stream().map(Position::toString).collect(Collectors.joining(" "));
    }
}
