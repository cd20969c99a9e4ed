package dev.deuce.simulator.calculator;

import static dev.deuce.simulator.calculator.CalculatorPage.DESKTOP;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deuce.simulator.report.Printout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a pupil or a teacher does with a solved game: read the answer, explain it, play, print and share. */
class LessonInBrowserTest extends InCalculator {
    @Test
    void anOldLinkWithoutACountGetsTheAnswerOfTheKeyAndANote() throws Exception {
        page.follow("#start=S&move=-2&move=-7&move=/2&end=x<3&overshoot=x<3 and x%252==1&ask=min2 L2&lang=en");
        assertThat(page.text(".asked .value")).isEqualTo("20, 21");
        assertThat(page.text(".asked .warning")).endsWith("one more of the winner's: 8, 12.");

        page.click("#solve");
        assertThat(page.fragment()).contains("&count=own-moves&");
    }

    @Test
    void aFurtherReadingStandsApartOnlyIfItsAnswerDiffers() throws Exception {
        page.follow("#start=S&move=+2&move=*2&end=sum>=20&overshoot=sum>25&lang=en");
        assertThat(page.texts(".exam .value")).containsExactly("5", "5", "9", "7, 8", "5");
        assertThat(page.text(".exam .answer"))
                .contains("5-6, 8-10, 16-17", "5-6, 8-10, 13-19")
                .doesNotContain("The same");

        page.follow("#start=S&move=+2&move=*2&end=sum>=20&overshoot=sum>99&lang=en");
        assertThat(page.text(".exam .answer")).containsOnlyOnce("The same answer: if a move that loses at once");
    }

    @Test
    void showWhyExplainsAnUnluckyMoveThatOvershoots() throws Exception {
        page.follow(
                "#start=S&move=+2&move=*2&end=sum>=20&overshoot=sum>25&ask=all (blunder|overshoot)%26!blunder&lang=en");
        page.click(".asked .starts button");
        assertThat(page.texts(".tree li")).containsExactly("first ×2 → 26 overshoots and loses");
    }

    @Test
    void showWhyGivesEachStartTheTreeOfItsOwnReason() throws Exception {
        page.follow(DEMO + "&range=S=30..31&ask=all W2|blunder");
        page.click(".asked .starts button");
        assertThat(page.text(".sentence")).contains("(7, 30)", "unlucky");
        page.click(".asked .starts button:last-child");
        assertThat(page.text(".sentence")).contains("(7, 31)", "W2");
    }

    @Test
    void buttonsShowTheMoveThatIsMade() throws Exception {
        page.follow("#start=5&move=x+k for k=1..3&move=*3&move=once pass&end=sum>=40&lang=ru");
        assertThat(page.texts("#options button"))
                .containsExactly("пропуск → 5", "+1 → 6", "+2 → 7", "+3 → 8", "×3 → 15");
    }

    @Test
    void printHasTheWholeTreeOrMarksEachCut() throws Exception {
        page.follow(DEMO + "&at=30");
        assertThat(Printout.of(browser).text().chars().filter(letter -> letter == '→'))
                .as("the 33 nodes but the root")
                .hasSize(32);

        page.follow(DEMO + "&at=1");
        Printout huge = Printout.of(browser);
        assertThat(huge.text()).contains("toolargetoprint");
        assertThat(huge.cutOff()).isEmpty();
        assertThat(browser.evaluate("[...document.querySelectorAll('.on-paper li')]"
                                + ".filter(item => !item.querySelector('li, .note, .cut')).length")
                        .asInt())
                .as("branches that end with neither a win nor a mark")
                .isZero();
    }

    @Test
    void backRestoresTheGameThatAnExampleReplaced() throws Exception {
        page.follow(DEMO);
        page.type("#end input", "83");
        page.select("#preset", "chip");
        page.settle();

        browser.evaluate("new Promise(done => { addEventListener('hashchange', () => done()); history.back(); })");
        page.settle();

        assertThat(page.text("#command")).endsWith("--end \"sum>=83\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"chip", "demo"})
    void backRestoresAFormWithAWrongBox(String example) throws Exception {
        page.follow(DEMO.replace("&lang", "&count=own-moves&lang"));
        page.click("#add-move");
        page.type("#moves .field:last-child input", "2*3");
        page.type("#end input", "83");
        page.type("#heaps input", "7S");
        List<String> typed = page.texts("#rules input, #rules select");
        page.select("#preset", example);
        page.settle();

        browser.evaluate("new Promise(done => { addEventListener('popstate', () => done()); history.back(); })");
        page.settle();

        assertThat(page.texts("#rules input, #rules select")).isEqualTo(typed);
        assertThat(page.texts("[aria-invalid]")).containsExactly("7S", "2*3");
    }

    @Test
    void aChangeOfLanguageKeepsThePlayOfALinkWrittenByHand() throws Exception {
        page.follow("#start=(7, s)&move=+1&move=*2&end=сумма>=77&at=1&lang=en");
        page.click("#options button");
        page.click("#languages [value=ru]");
        assertThat(page.texts("#history li")).hasSize(2).first().isEqualTo("Вы: +1 → (7, 2)");
    }

    @Test
    void aDoubleTapPlaysOneMoveAndAChangeOfLanguageKeepsIt() throws Exception {
        page.follow(DEMO + "&at=1");
        JsonNode point = page.reveal("#options button");
        // The taps carry their own times, so a slow machine does not part them.
        page.tap(point, 1, 0);
        page.tap(page.reveal("#options button"), 2, 0.2);
        assertThat(page.texts("#history li")).hasSize(2);
        String board = page.text("#board");

        page.click("#languages [value=ru]");

        assertThat(page.text("#board")).isEqualTo(board);
        assertThat(page.texts("#history li")).hasSize(2).first().isEqualTo("Вы: +1 → (7, 2)");
    }

    @Test
    void aPageOnTheDiskIsSharedAsAFileThatOpensWithItsGame() throws Exception {
        page.follow(TO_FIVE);
        assertThat(page.texts("#copy-link")).isEmpty();
        String results = page.text("#results");
        browser.call("Page.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        page.click("#save-page");
        Path saved = folder.resolve("heaps-game.html");
        for (int wait = 0; wait < 3000 && !(Files.exists(saved) && Files.size(saved) > 0); wait++) {
            Thread.sleep(20);
        }

        browser.open(saved.toUri().toString(), DESKTOP);
        page.settle();

        assertThat(page.text("#results")).isEqualTo(results);
        page.open("", DESKTOP);
    }

    @Test
    void carriesItsLicenceAndNotices() throws Exception {
        page.click("footer summary");
        assertThat(page.text("footer")).contains("TERMS AND CONDITIONS", "Alexey Andreev", "UNICODE LICENSE");
    }
}
