package dev.deuce.simulator.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.simulator.results.SavedComparison;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** The base of tests that open reports in Chromium. Those of one class share a browser. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@SuppressWarnings("NullAway.Init")
@Tag("slow")
abstract class InBrowser {
    /** Those of the first codings. */
    static final List<String> COLOURS = List.of("#e69f00", "#56b4e9", "#009e73", "#cc79a7");

    Path folder;
    Path sweep;
    Screen screen;
    private @Nullable Browser started;

    @BeforeAll
    void writeReport(@TempDir Path temporary) throws IOException {
        folder = temporary;
        sweep = write("sweep.html", Samples.sweep());
    }

    @AfterAll
    void closeBrowser() {
        if (started != null) {
            started.close();
        }
    }

    Path write(String name, List<SavedComparison> comparisons) throws IOException {
        Report.of(comparisons).save(folder.resolve(name));
        return folder.resolve(name);
    }

    void open(Path file, int width) throws Exception {
        screen = Screen.open(browser(), file, width);
    }

    /** Presses a figure's button, and returns the file that the browser saved. */
    Path saveSvg(String id) throws Exception {
        Path downloads = Files.createTempDirectory(folder, id);
        browser().call("Page.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", downloads.toString()));
        browser().evaluate("document.querySelector('#" + id + " .heading button').click()");
        Path file = downloads.resolve(id + ".svg");
        for (int wait = 0; wait < 3000 && !(Files.exists(file) && Files.size(file) > 0); wait++) {
            Thread.sleep(20);
        }
        return file;
    }

    void assertQuiet() throws Exception {
        assertThat(browser().complaints()).isEmpty();
        assertThat(browser().requests()).isEmpty();
    }

    Browser browser() throws Exception {
        if (started == null) {
            started = new Browser();
        }
        return started;
    }
}
