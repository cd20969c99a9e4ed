package dev.deuce.simulator.calculator;

import static dev.deuce.simulator.calculator.CalculatorPage.DESKTOP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.simulator.report.Browser;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** The base of tests that work the calculator in Chromium. Those of one class share a browser. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@SuppressWarnings("NullAway.Init")
@Tag("slow")
abstract class InCalculator {
    static final String DEMO = "#start=7,S&move=+1&move=*2&end=sum>=77&lang=en";
    static final String TO_FIVE = "#start=2&move=+1&move=+2&end=sum>=5&lang=en";

    private @Nullable Browser started;
    Path folder;
    Browser browser;
    CalculatorPage page;

    @BeforeAll
    void openPage(@TempDir Path temporary) throws Exception {
        folder = temporary;
        browser = new Browser();
        started = browser;
        page = new CalculatorPage(browser);
        page.open("", DESKTOP);
    }

    @AfterEach
    void staysQuiet() throws Exception {
        assertThat(browser.complaints()).isEmpty();
        assertThat(browser.requests()).isEmpty();
    }

    @AfterAll
    void closeBrowser() {
        if (started != null) {
            started.close();
        }
    }
}
