package dev.deuce.simulator.cli.heaps;

import static dev.deuce.simulator.cli.heaps.HeapsCommandTest.json;
import static dev.deuce.simulator.cli.heaps.HeapsCommandTest.run;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deuce.simulator.cli.Run;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Answers come in the words of the task, and moves as they are made. */
class HeapsWordingTest {
    private static final String DEMO = "--move +1 --move *2 --end sum>=77 --start ";

    @Test
    void task19GivesBothReadingsUnderTheirWords() throws IOException {
        String asked = "--start S --move +1 --move *2 --end x>=129 --ask 19";
        List<String> lines = run(asked + " --lang ru").out().lines().toList();
        assertThat(lines).hasSize(4);
        assertThat(lines.get(0)).contains("«после неудачного хода»", "«после первого хода Пети»");
        assertThat(lines.get(1)).isEqualTo("наименьшее (неудачный ход): 33");
        assertThat(lines.get(2)).contains("«при любом ходе»");
        assertThat(lines.get(3)).isEqualTo("наименьшее (L1): 64");

        JsonNode json = json(asked);
        assertThat(json.get("questions")).hasToString("[\"min blunder\",\"min L1\"]");
        assertThat(json.get("answers")).hasToString("[[33],[64]]");
        assertThat(json.at("/labels/1").asText()).contains("after any move", "при любом ходе");
    }

    @Test
    void task20NamesTheTwoLeast() {
        assertThat(run("--start S --move +2 --move *2 --end sum>=20 --overshoot sum>25 --ask 20")
                        .out()
                        .lines())
                .containsExactly("all W2: 7-8, 14-15", "    the two least: 7, 8");
        assertThat(run(DEMO + "7,S --ask 20").out().lines()).containsExactly("all W2: 31, 34");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            --start 8 --move x+k~for~k=1..3 --end x>=10             # +2 -> 10
            --start 5 --move 2x --end x>=10                         # ×2 -> 10
            --start 5 --move x*k~for~k=2..3 --end x>=15             # ×3 -> 15
            --start 5 --move x*3-2 --end x>=10                      # +8 -> 13
            --start 5 --move ceil(x/2) --end x<=3                   # ÷2 -> 3
            --start 6 --move ceil(2x/3) --end x<=4                  # -2 -> 4
            --start 3,4 --move x+y --end a>=7                       # +4 -> (7, 4)
            --start 3,4 --move [a-3,b*2] --end a=0                  # (-3, ×2) -> (0, 8)
            --start 3,4 --move (x,y+3) --end y>=7                   # +3 -> (3, 7)
            --start 3 --move once~*3 --end x>=9                     # ×3 (раз за игру) -> 9
            --start 1 --move +1 --move once~pass --end x>=3         # пропуск -> 1
            """)
    void aTreeShowsTheMoveThatIsMade(String game, String move) {
        assertThat(run(game + " --explain --lang ru").out()).contains("Петя: " + move);
    }

    @Test
    void anUnluckyMoveThatOvershootsExplainsItsAnswer() {
        assertThat(run("--start S --range S=13..13 --move +2 --move *2 --end sum>=20 --overshoot sum>25 --explain"
                                + " --ask all~blunder|overshoot")
                        .out()
                        .lines())
                .endsWith(
                        "S=13. From 13 these unlucky moves let the second player win at once:",
                        "  first: ×2 -> 26, overshoots and loses");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            L2&blunder         # 30 # false
            W2|blunder         # 31 # false
            W2|blunder         # 18 # true
            blunder&!L1        # 30 # true
            !W1|(blunder&L1)   # 18 # false
            blunder|overshoot  # 31 # true
            """)
    void aTreeBeginsWithUnluckyMovesOnlyIfTheyAreTheReason(String set, int start, boolean unlucky) throws IOException {
        JsonNode json = json(DEMO + "7,S --explain --range S=" + start + ".." + start + " --ask all~" + set);
        assertThat(json.at("/strategies/0/blunders")).hasToString(String.valueOf(unlucky));
    }

    @Test
    void eachStartOfAnAnswerGetsItsOwnKindOfTree() throws IOException {
        JsonNode json = json(DEMO + "K,S --explain --range K=6..7 --range S=30..31 --ask all~W2|blunder");
        assertThat(json.get("strategies").findValuesAsText("blunders"))
                .containsExactly("true", "true", "true", "false");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            --start S --move +1 --end sum<=20 --ask 20            # true
            --start 7,S --move -1 --end sum>=77 --ask 20          # true
            --start S --move -1 --end sum>=20                     # true
            --start S --move -1 --end sum<=20 --ask 20            # false
            --start 1,1 --move +1 --end sum>=S --ask 20           # false
            --start S --move -1 --range S=1..9                    # false
            """)
    void saysWhenNoMoveMeetsTheWinningCondition(String game, boolean said) {
        assertThat(run(game).err().contains("Check that the moves lead towards it"))
                .isEqualTo(said);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            7,100                   # at the start (7, 100), where 'sum>=77' holds already
            80,S                    # at the start (80, 1), where 'sum>=77' holds already
            7,S --range S=80..90    # holds already; --range sets other values
            1,S --overshoot sum<99  # where 'sum<99' holds already
            1,1 --move +k~for~k=1..10^12 # at the heaps (1, 1). Check the numbers against the task, and try smaller ones.
            """)
    void aRefusalNamesTheRuleAndOnlyARangeThatIsThere(String start, String ending) {
        assertThat(run(DEMO + start).err().strip()).endsWith(ending);
    }

    @ParameterizedTest
    @CsvSource({"1, наименьшее", "2, 2 наименьших", "11, 11 наименьших", "21, 21 наименьшее"})
    void aRussianQuestionAgreesWithItsNumber(int most, String name) {
        assertThat(run(DEMO + "7,S --lang ru --ask min" + most + "~W1").out()).startsWith(name + " (W1)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--explain",
                "--explain --ask 19 --ask 20 --ask min~sum~W1 --ask max2~blunder|overshoot --ask count~draw",
                "--ask W2",
                "--ask все~?",
                "--move ?",
                "--move +?",
                "--move x+y"
            })
    void russianOutputHasNoEnglishButTheOptions(String options) {
        Run run = run("--start S --move -2 --move /2 --move однажды~пропуск --end сумма<3 --overshoot x=1 --lang ru "
                + options);
        assertThat((run.out() + run.err()).replaceAll("deuce:|--count plies|--range", ""))
                .containsPattern("[а-я]{4}")
                .doesNotContainPattern("[a-zA-Z]{3}");
    }
}
