package dev.deuce.simulator.cli.heaps;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.simulator.Jvm;
import dev.deuce.simulator.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HeapsCommandTest {
    private static final String DEMO = "--move +1 --move *2 --end sum>=77 --start ";

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/heap-games.txt", delimiter = '\t', quoteCharacter = '`')
    void solvesKnownGames(String name, String arguments, String expected) throws IOException {
        JsonNode json = json(arguments);
        new ObjectMapper()
                .readTree(expected)
                .properties()
                .forEach(field -> assertThat(json.get(field.getKey())).isEqualTo(field.getValue()));
    }

    @Test
    void answersTheExamQuestionsUnasked() throws IOException {
        assertThat(run(DEMO + "7,S").out().lines()).contains("W1               35  35-69", "    31, 34");
        assertThat(json(DEMO + "7,S").at("/exam/L2")).hasToString("[30,33]");
        assertThat(run(DEMO + "7,S --format csv").out().lines()).hasSize(70).contains("S,class", "30,L2");
        assertThat(run("--start S --move +1 --move *3 --end sum>=65 --overshoot sum>100")
                        .out())
                .contains("(blunder): least 8; all: ", "(blunder|overshoot): least 8; all: ", "(L1): 63");
    }

    @Test
    void pairsAreWrittenAsRuns() throws IOException {
        String game = "--start K,S --move +1 --end sum>=6 ";
        assertThat(run(game + "--ask all~!L --ask max2~L").out().lines())
                .containsExactly("all !L: (1, 2), (1, 4), (2, 1), (2, 3), (3, 2), (4, 1)", "max2 L: (2, 2), (3, 1)");
        assertThat(run(game + "--ask all~W|L").out()).contains("(1, 1-4), (2, 1-3), (3, 1-2), (4, 1)");
        assertThat(json(game + "--ask min~L").get("answers")).hasToString("[[[1,1]]]");
    }

    @Test
    void explainsInRussian() {
        assertThat(run("--start 2 --move +1 --move +2 --end sum>=5 --explain --lang RU")
                        .out())
                .isEqualToNormalizingNewlines("""
                В позиции 2 выигрывает Ваня: L1, всего ходов при лучшей игре: 2.

                  Петя: +1 -> 3
                    Ваня: +2 -> 5, выигрывает
                  Петя: +2 -> 4
                    Ваня: +1 -> 5, выигрывает
                """);
    }

    @Test
    void theManualShowsRealOutput() throws IOException {
        Pattern example = Pattern.compile("```console\\R\\$ \\./deuce heaps (.*)\\R((?s:.*?))```");
        assertThat(example.matcher(Files.readString(Jvm.ROOT.resolve("docs/heaps.md")))
                        .results())
                .hasSize(4)
                .allSatisfy(shown -> assertThat(run(shown.group(1)
                                        .replaceAll("\"([^\" ]*) ([^\" ]*)\"(?= |$)", "$1~$2")
                                        .replace("\"", ""))
                                .out())
                        .isEqualToNormalizingNewlines(shown.group(2)));
    }

    @Test
    void theOtherCountIsGivenWhereItDiffers() throws IOException {
        String game = "--move -2 --move -7 --move /2 --end x<3 --overshoot x<3~and~x%2==1 --start ";
        String asked = game + "S --ask max~W2 --ask min2~L2 --ask count~draw --range S=3..99";
        Run plies = run(asked + " --count plies");
        Run own = run(asked);

        assertThat(plies.out().lines()).containsExactly("max W2: 23", "min2 L2: 8, 12", "count draw: 0");
        assertThat(plies.err()).contains("With --count own-moves, 'max W2' is 25; 'min2 L2' is 20, 21.");
        assertThat(own.out().lines()).startsWith("max W2: 25", "min2 L2: 20, 21");
        assertThat(own.err()).contains("With --count plies, 'max W2' is 23; 'min2 L2' is 8, 12.");
        assertThat(json(asked).get("otherCount")).hasToString("{\"max W2\":[23],\"min2 L2\":[8,12]}");
        assertThat(run(game + "S --count plies").err()).contains("in other classes", "'all L2' is 20-21");
        assertThat(run(game + "8").err()).contains("With --count plies, the class is L2.");
        assertThat(run(DEMO + "7,S").err()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            --start S --range S=1..69 --move +1 --move *2 --end x>=301 --ask 20   # may be cut off
            --start 3,2 --move (x-3,y) --move (x,y+3) --end x+y>9                 # --negative allows it
            --start 0,S --negative --move (x+1,y) --end x+y>9 --ask all~W         # S and K begin at 1
            --start S --range S=1..9 --move +1 --ask 20                           # Without --end
            --start S --move -1 --end x<9 --ask all~L900                          # may be cut off
            """)
    void warnsOfWhatATaskMayMeanInstead(String arguments, String warning) {
        Run run = run(arguments);
        assertThat(run.status()).isZero();
        assertThat(run.err()).contains(warning);
    }

    @Test
    void negativeStartsAreWrittenAndMapped() {
        String game = "--negative --move (x+1,y) --move (x,y+1) --end x+y>=0 --start ";

        assertThat(run(game + "S,0 --range S=-4..-1 --ask all~W|L").out()).contains(": -4..-1");
        assertThat(run(game + "K,S --range K=-10..-9 --range S=7..9 --map")
                        .out()
                        .lines())
                .endsWith("    789", "-10 +1.", " -9 1.");
    }

    @Test
    void helpAndMistakesInOptionsAreRussianToo() {
        assertThat(run("--help --lang ru").out())
                .contains("Запуск", "Показать эту справку")
                .doesNotContainPattern("\\b(the|and|Show|Usage|default)\\b");
        assertThat(run("--lang=ru --move +1").err()).contains("нужно указать --start=HEAPS");
        assertThat(run(DEMO + "1 --lang ru --count plys").err())
                .contains("«plys» не подходит для --count=plies|own-moves");
        assertThat(run(DEMO + "1 --lang ru --stok 3").err()).contains("непонятный аргумент «--stok»");
    }

    @ParameterizedTest
    @ValueSource(strings = {"min~blunder", "min~sum~blunder"})
    void explainsABlunderByTheUnluckyMove(String question) {
        assertThat(run("--start S --move +1 --move *2 --end sum>=20 --explain --ask " + question)
                        .out()
                        .lines())
                .endsWith(
                        "S=5. From 5 these unlucky moves let the second player win at once:",
                        "  first: ×2 -> 10",
                        "    second: ×2 -> 20, wins");
    }

    @Test
    void mapsTwoHeaps() {
        assertThat(run("--start 1,1 --move +1 --end sum>=6 --map").out().lines())
                .endsWith("  1234", "1 2+1.", "2 +1.", "3 1.", "4 .");
    }

    @Test
    void saysWhereAnEndlessScanStops() {
        Run run = run("--start S --move -2 --move /3 --end sum<=19 --ask max~L");
        assertThat(run.status()).isZero();
        assertThat(run("--start S --move -1 --range S=1..999").out()).contains(" more, up to 999");
        assertThat(run.err()).contains("only 1 to 1282 were scanned", "'max L' may be cut off");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            --start S --move x+6/(x-3) --end sum>=9              # division by zero in 'x+6/(x-3)' at the heaps 3
            --start 1 --move +1 --end 9/(sum-2)>=9               # division by zero in '9/(sum-2)>=9'
            --start 2 --move x*x --end sum<0                     # overflow in 'x*x'
            --start S --range S=9..5 --move +1 --end sum>=9      # is empty
            --start S --range S=9..15 --move +1 --end sum>=9     # nothing to solve
            --start 9 --move +1 --end sum>=9                     # the game is over at the start
            --start S --move +1 --end sum>=10^9                  # more than 30000000 starts
            --start K,S --range K=0..1000000000000000000 --move +1 --end sum>=9 # more than 30000000 starts
            --start 1 --move +k~for~k=1..10^12 --end sum>=9      # more than 1000000 choices
            --start S --move S+1 --end sum>=9                    # write x for the stones now
            --start S --move +1 --end S>=9                       # write sum for the stones now
            --start S --move x+y --end sum>=9                    # uses y
            --start 1,S --move a+1 --end sum>=9                  # does not say which heap
            --start 1,S --move [a+1] --end sum>=9                # lists 1 heaps
            --start 1 --range S=1..2 --move +1 --end sum>=9      # neither the start nor a rule uses it
            --start 1 --move +1 --end sum>=9 --ask all~W         # is fixed
            --start S --move +1 --end sum>=9 --ask W2            # expected all, count, min or max
            --start S --move +1 --end sum>=9 --map               # needs two heaps
            --start 1,1 --move +1 --end sum>=S --map             # do not use S or K
            --start 1,S --move +1 --end x>=9                     # does not say which heap x is
            --start S --move sqrt(x) --end x<2                   # a root stands alone
            --start S --move +1 --end sqrt(x)+1>9                # a root stands alone
            --start 1 --move +1 --end sqrt(x-5)>9                # the root of a negative number
            --start -1,2 --move (x+1,y) --end x>9                # --negative allows that
            --start S --range S=-3..3 --move +1 --end x>9        # --negative allows that
            --start S --move +1 --end x>9 --ask 22               # 19, 20 or 21
            """)
    void namesTheCauseOfARefusal(String arguments, String message) {
        Run run = run(arguments);
        assertThat(run.err()).contains(message);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run(arguments + " --lang ru").err())
                .containsPattern("[а-я]{4}")
                .doesNotContain(message);
    }

    static JsonNode json(String arguments) throws IOException {
        return new ObjectMapper().readTree(run(arguments + " --format json").out());
    }

    /** A tilde is a space inside an argument. */
    static Run run(String arguments) {
        return Run.of(Stream.of(("heaps " + arguments).split(" "))
                .map(word -> word.replace('~', ' '))
                .toArray(String[]::new));
    }
}
