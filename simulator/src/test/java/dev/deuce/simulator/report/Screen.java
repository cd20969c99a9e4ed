package dev.deuce.simulator.report;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What a reader sees of an open report and does with mouse and keyboard. Nodes are given as expressions over probe.js. */
record Screen(Browser browser) {
    static Screen open(Browser browser, Path file, int width) throws Exception {
        browser.open(file, width);
        browser.evaluate(Files.readString(Path.of("src/test/resources/dev/deuce/simulator/report/probe.js")));
        return new Screen(browser);
    }

    Map<String, Integer> charts(String colour) throws Exception {
        return browser.evaluate("probe.drawn('" + colour + "')").properties().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, chart -> chart.getValue().asInt()));
    }

    String tooltip(String id, String node) throws Exception {
        browser.evaluate("document.querySelector('#" + id + " .tooltip')?.remove()");
        mouse(node, "mouseMoved");
        return text("probe.eventually(() => document.querySelector('#" + id + " .tooltip')?.textContent)");
    }

    void mouse(String node, String... actions) throws Exception {
        JsonNode at = browser.evaluate("probe.reveal(" + node + ")");
        for (String action : actions) {
            browser.call(
                    "Input.dispatchMouseEvent",
                    Map.of("type", action, "x", at.path("x"), "y", at.path("y"), "button", "left", "clickCount", 1));
        }
    }

    /** Presses Tab or Enter. */
    void press(String... keys) throws Exception {
        for (String key : keys) {
            String text = key.equals("Enter") ? "\r" : "";
            int code = key.equals("Enter") ? 13 : 9;
            for (String type : List.of("keyDown", "keyUp")) {
                browser.call(
                        "Input.dispatchKeyEvent",
                        Map.of("type", type, "key", key, "text", text, "windowsVirtualKeyCode", code));
            }
        }
    }

    List<String> column(String heading) throws Exception {
        return text("probe.column('" + heading + "').join('\\n')").lines().toList();
    }

    List<String> collisions() throws Exception {
        return text("probe.collisions().join('\\n')").lines().toList();
    }

    List<String> texts(String id) throws Exception {
        return text("probe.texts('" + id + "').map((text) => text.textContent).join('\\n')")
                .lines()
                .toList();
    }

    String text(String expression) throws Exception {
        return browser.evaluate(expression).asText();
    }

    double number(String expression) throws Exception {
        return Double.parseDouble(text(expression));
    }
}
