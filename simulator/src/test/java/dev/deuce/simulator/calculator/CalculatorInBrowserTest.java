package dev.deuce.simulator.calculator;

import static dev.deuce.simulator.calculator.CalculatorPage.DESKTOP;
import static dev.deuce.simulator.calculator.CalculatorPage.PHONE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.simulator.Jvm;
import dev.deuce.simulator.cli.Run;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CalculatorInBrowserTest extends InCalculator {
    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/heap-games.txt", delimiter = '\t', quoteCharacter = '`')
    void showsTheKnownAnswers(String name, String arguments, String expected) throws Exception {
        page.startFollowing(KnownGames.address(arguments));
        page.awaitAnswers();
        KnownGames.assertShown(page, new ObjectMapper().readTree(expected));
    }

    @Test
    void opensSolvedInTheLanguageOfTheBrowser() throws Exception {
        browser.call("Network.setUserAgentOverride", Map.of("userAgent", "Chromium", "acceptLanguage", "ru-RU"));
        page.open("", DESKTOP);
        assertThat(page.text("h1")).isEqualTo("Игры с камнями");
        assertThat(page.text(".exam .value")).contains("31, 34");
        assertThat(page.texts(".strip .loss b")).contains("30", "33").doesNotContain("31", "34");
        assertThat(page.text(".tree")).contains("Петя", "Ваня", "(14, 31)");

        page.click("#languages [value=en]");
        assertThat(page.text("main")).contains("That is the least").doesNotContainPattern("\\p{IsCyrillic}");
    }

    @Test
    void theFormNeedsNoFormulas() throws Exception {
        page.follow(DEMO);
        page.click("#remove-heap");
        page.type("#heaps input", "S");
        page.type("#moves .field:last-child input", "3");
        page.type("#end input", "65");
        page.select("#overshoot select", "sum.above");
        page.type("#overshoot input", "100");
        page.settle();
        assertThat(page.text("#command"))
                .isEqualTo("deuce heaps --start S --move +1 --move \"*3\" --end \"sum>=65\" --overshoot \"sum>100\"");
        assertThat(page.texts(".exam .value")).containsExactly("8", "8", "63", "21, 62", "61");
        assertThat(page.text("#preset")).isEqualTo("overshoot");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "move.take; (7, 6), (10, 3)",
                "move.divideDown; (3, 6), (10, 2)",
                "move.divideUp; (4, 6), (10, 2)",
                "move.divideExactly; (10, 2)",
                "move.takeUpTo; (7, 6), (8, 6), (9, 6), (10, 3), (10, 4), (10, 5)"
            })
    void aChosenMoveDoesWhatItSays(String kind, String positions) throws Exception {
        page.follow("#start=10,6&move=+3&end=max>=20&lang=en");
        page.select("#moves select", kind);
        page.click("#solve");
        assertThat(page.texts("#options b")).containsExactlyInAnyOrder(positions.split(", (?=\\()", -1));
    }

    @Test
    void aSharedLinkAndItsCommandGiveTheSameAnswers() throws Exception {
        page.follow("#start=S&range=S=20..400&move=-2&move=-5&move=/3&end=sum<=19&ask=min%20L1&ask=L2&lang=en");
        page.type("#asks .field:last-child input", "all L2&!W1");
        page.click("#languages [value=ru]");
        page.click(".strip [data-start='62']");
        String link = page.fragment();
        assertThat(link)
                .isEqualTo("#start=S&range=S=20..400&move=-2&move=-5&move=/3&end=sum%3C=19&ask=min%20L1"
                        + "&ask=all%20L2%26%21W1&count=own-moves&at=62&lang=ru");
        String results = page.text("#results");

        page.open(link, DESKTOP);
        assertThat(page.text("#results")).isEqualTo(results);
        assertThat(page.text(".sentence")).contains("62", "Петя");
        List<String> answers = page.texts(".asked .value");
        assertThat(Run.of(argumentsOf(page.text("#command"))).out().lines())
                .containsExactly("наименьшее (L1): 60", "все (L2&!W1): " + answers.get(1));
        assertThat(answers.get(0)).isEqualTo("60");
    }

    @Test
    void theTreeUnfoldsToTheEndOfTheGame() throws Exception {
        page.follow(TO_FIVE);
        assertThat(page.texts(".tree .move")).containsExactly("+1 → 3", "+2 → 5", "+2 → 4", "+1 → 5");
        page.click(".tree button");
        assertThat(page.texts(".tree .move")).containsExactly("+1 → 3", "+2 → 4", "+1 → 5");
        page.click("#unfold");
        assertThat(page.texts(".tree .winner .note")).containsExactly("wins", "wins");

        page.follow(DEMO + "&at=18&blunder");
        assertThat(page.texts(".tree .move")).containsExactly("×2 → (7, 36)", "×2 → (7, 72)");
    }

    @Test
    void theComputerWinsWheneverItCan() throws Exception {
        page.follow(TO_FIVE);
        page.click("#options button");
        assertThat(page.texts("#history li")).containsExactly("You: +1 → 3", "Computer: +2 → 5, wins");
        assertThat(page.text("#turn")).endsWith("The computer won.");
        page.click("#undo");
        assertThat(page.text("#board")).isEqualTo("2");

        page.click("#sides [value='1']");
        page.click("#hints");
        assertThat(page.texts("#options button")).containsExactly("+1 → 4 loses", "+2 → 5 wins");
        page.click("#options li:last-child button");
        assertThat(page.text("#turn")).isEqualTo("You won!");
        page.click("#sides [value='0']");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "#moves .field:last-child; *2; x**",
                "#end; sum>=77; sum>>7",
                "#start; 7,S; 7,S+",
                "#ranges [data-parameter=S]; &lang; &range=S=9..1&lang",
                "#asks .field:last-child; &lang; &ask=19&ask=best&lang",
                "#stock; &lang; &stock=many&lang"
            })
    void aMistakeIsShownAtItsField(String field, String right, String wrong) throws Exception {
        page.follow(DEMO.replace(right, wrong));
        assertThat(page.text(field + " .error")).isNotBlank();
        assertThat(page.texts(field + " [aria-invalid]")).isNotEmpty().isEqualTo(page.texts("[aria-invalid]"));
        assertThat(page.texts(".value, .tree")).isEmpty();

        page.follow(TO_FIVE);
        assertThat(page.texts(".error, [aria-invalid]")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"#start=S&move=%E0%A4", "#start=S&mo", "#move=+1", "#start=1&start=2", "#start=S&count=x"})
    void aDamagedAddressIsReported(String fragment) throws Exception {
        page.follow(fragment + "&lang=en");
        assertThat(page.text("#damaged")).contains("damaged");
        assertThat(page.text("#preset")).isEqualTo("demo");
    }

    @Test
    void markupAndQuotesStayText() throws Exception {
        String markup = "<img id='intruder' src=\"data:,\">$(echo)";
        page.follow("#lang=en&start=" + markup.replace(",", "") + "&move=" + markup + "&end=" + markup);
        assertThat(page.text("#statement")).contains(markup);
        assertThat(browser.evaluate("document.querySelectorAll('img').length").asInt())
                .isZero();
        assertThat(page.text("#command")).isEmpty();
    }

    @Test
    void aHugeGameIsRefusedWithAdviceAndCanBeTriedAndStopped() throws Exception {
        page.follow("#start=1,1&move=+1&end=sum>=1000000&lang=en");
        assertThat(page.text("#answers")).contains("too large", "try smaller ones");

        browser.evaluate("document.querySelector('.patience').click()");
        page.click("#stop");
        assertThat(page.text("#answers")).contains("Stopped", "Try again");
        page.follow(TO_FIVE);
        assertThat(page.text(".verdict")).contains("second player wins");
    }

    @Test
    void everyExampleIsSolvedAndFitsAPhone() throws Exception {
        page.open("#lang=ru", PHONE);
        page.click("#editor summary");
        page.click("#rules > details:last-of-type summary");
        JsonNode presets =
                browser.evaluate("[...document.querySelectorAll('#preset :enabled')].map(option => option.value)");
        assertThat(presets).isNotEmpty();
        for (JsonNode preset : presets) {
            page.select("#preset", preset.asText());
            page.settle();
            assertThat(page.text("#preset")).isEqualTo(preset.asText());
            assertThat(page.texts(".error, .failure")).as("%s", preset).isEmpty();
            assertThat(page.texts(".tree .move")).as("%s", preset).isNotEmpty();
            assertThat(page.text("#results > :not(#share), #rules input, #notation"))
                    .as("%s", preset)
                    .doesNotContainPattern("[a-z]{3}");
            assertThat(page.overflow()).as("%s", preset).isZero();
        }
        page.open("", DESKTOP);
    }

    @Test
    void worksFromTheKeyboard() throws Exception {
        page.follow(DEMO);
        page.focus(".exam:last-of-type .starts button:last-child");
        page.press("Tab", "ArrowRight", "ArrowRight", "Enter");
        assertThat(page.text(".sentence")).contains("(7, 3)");
        page.focus("#turn");
        page.press("Tab", "Enter", "Tab", "Enter");
        assertThat(page.texts("#history li")).hasSize(4);

        page.follow(DEMO.replace("7,S", "K,S"));
        page.focus(".map svg");
        page.press("ArrowDown", "ArrowRight", "ArrowRight", "Enter");
        assertThat(page.text(".readout")).startsWith("K = 2, S = 3: ");
        assertThat(page.text(".sentence")).contains("(2, 3)");
    }

    @Test
    void everyLabelIsInBothLanguages() throws Exception {
        String words = Files.readString(Jvm.ROOT.resolve("core/heaps/calculator/src/main/page/scripts/words.js"));
        assertThat(browser.evaluate("{" + words + "; WORDS }").properties())
                .isNotEmpty()
                .allSatisfy(label -> {
                    assertThat(label.getValue()).hasSize(2);
                    String english = label.getValue().get(0).asText();
                    String russian = label.getValue().get(1).asText();
                    assertThat(english).isNotBlank().doesNotContainPattern("\\p{IsCyrillic}");
                    assertThat(russian).containsPattern("\\p{IsCyrillic}");
                    assertThat(russian.contains("{0}")).isEqualTo(english.contains("{0}"));
                });
    }

    @Test
    void isUnderAMegabyte() throws Exception {
        assertThat(Files.size(CalculatorPage.FILE)).isLessThan(1_000_000);
    }

    /** In Windows' cmd only double quotes quote, and % and ! act even inside them. */
    @Test
    void theCommandKeepsToWhatEveryShellReadsAlike() throws Exception {
        page.follow("#start=S&move=x/2 if x%252==0&move=+1 if x%252!=0&end=sum<=1&range=S=2..20&ask=all !W&lang=en");
        String command = page.text("#command");
        assertThat(command).doesNotContainPattern("['%!]");
        assertThat(command.replaceAll("\"[^\"]*\"", "")).doesNotContainPattern("[<>|&^*()]");
        assertThat(Run.of(argumentsOf(command)).out().strip()).isEqualTo("all !W: " + page.text(".asked .value"));
    }

    /** Lets a real shell split the command. */
    private static String[] argumentsOf(String command) throws Exception {
        Process shell = new ProcessBuilder("sh", "-c", "deuce() { printf '%s\\n' \"$@\"; }; " + command).start();
        return new String(shell.getInputStream().readAllBytes(), UTF_8).lines().toArray(String[]::new);
    }
}
