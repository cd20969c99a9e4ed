package dev.deuce.simulator.calculator;

import static dev.deuce.simulator.calculator.CalculatorPage.DESKTOP;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deuce.simulator.report.Printout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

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
        assertThat(page.texts(".exam .value")).containsExactly("5", "9", "7, 8", "5");
        assertThat(page.text(".exam .answer")).containsOnlyOnce("The same answer: if a move that loses at once");
    }

    @Test
    void showWhyExplainsAnUnluckyMoveThatOvershoots() throws Exception {
        page.follow(
                "#start=S&move=+2&move=*2&end=sum>=20&overshoot=sum>25&ask=all (blunder|overshoot)%26L2%26!blunder&lang=en");
        page.click(".asked .starts button");
        assertThat(page.texts(".tree li")).containsExactly("first ×2 → 26 overshoots and loses");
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
