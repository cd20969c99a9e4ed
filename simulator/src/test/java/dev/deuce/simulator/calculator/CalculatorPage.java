package dev.deuce.simulator.calculator;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.deuce.simulator.Jvm;
import dev.deuce.simulator.report.Browser;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The calculator in a browser, as its reader sees and works it. Each action waits until the solver is done. */
final class CalculatorPage {
    static final Path FILE = Jvm.ROOT.resolve("core/heaps/calculator/target/heaps.html");
    static final int DESKTOP = 1280;
    static final int PHONE = 360;

    private static final Map<String, Integer> KEY_CODES =
            Map.of("Tab", 9, "Enter", 13, "ArrowRight", 39, "ArrowDown", 40);

    private final Browser browser;
    private final double epochSeconds = System.currentTimeMillis() / 1000.0;

    CalculatorPage(Browser browser) {
        this.browser = browser;
    }

    /** Loads the page afresh. */
    void open(String fragment, int width) throws Exception {
        browser.open("about:blank", width);
        browser.open(FILE.toUri() + fragment, width);
        settle();
    }

    /** Changes the address of the open page. */
    void follow(String fragment) throws Exception {
        startFollowing(fragment);
        settle();
    }

    void startFollowing(String fragment) throws Exception {
        // Going to the same address again would raise no event.
        browser.evaluate("history.replaceState(null, '', '#')");
        browser.evaluate("new Promise(done => { addEventListener('hashchange', () => done(), { once: true });"
                + " location.hash = " + literal(fragment) + "; })");
    }

    String fragment() throws Exception {
        return browser.evaluate("location.hash").asText();
    }

    void click(String selector) throws Exception {
        browser.evaluate(find(selector) + ".click()");
        settle();
    }

    /** Replaces the text of a field, without waiting for the pause after which the page solves by itself. */
    void type(String selector, String text) throws Exception {
        browser.evaluate(find(selector) + ".focus(); document.activeElement.select()");
        if (text.isEmpty()) {
            browser.evaluate("document.execCommand('delete')");
        } else {
            browser.call("Input.insertText", Map.of("text", text));
        }
    }

    /** Presses the mouse at a point, so many seconds after a fixed moment. */
    void tap(JsonNode point, int count, double seconds) throws Exception {
        for (String type : List.of("mousePressed", "mouseReleased")) {
            browser.call(
                    "Input.dispatchMouseEvent",
                    Map.of(
                            "type",
                            type,
                            "x",
                            point.get(0),
                            "y",
                            point.get(1),
                            "button",
                            "left",
                            "clickCount",
                            count,
                            "timestamp",
                            epochSeconds + seconds));
        }
        settle();
    }

    /** Scrolls to an element, and returns a point inside it. */
    JsonNode reveal(String selector) throws Exception {
        return browser.evaluate("{ const node = " + find(selector) + "; node.scrollIntoView({ block: 'center' });"
                + " const { x, y } = node.getBoundingClientRect(); [x + 9, y + 9] }");
    }

    void select(String selector, String value) throws Exception {
        browser.evaluate("{ const list = " + find(selector) + "; list.value = " + literal(value) + ";"
                + " ['input', 'change'].forEach(name => list.dispatchEvent(new Event(name, { bubbles: true }))); }");
    }

    void focus(String selector) throws Exception {
        browser.evaluate(find(selector) + ".focus()");
    }

    void press(String... keys) throws Exception {
        for (String key : keys) {
            int code = KEY_CODES.getOrDefault(key, 0);
            String text = key.equals("Enter") ? "\r" : "";
            for (String type : List.of("keyDown", "keyUp")) {
                browser.call(
                        "Input.dispatchKeyEvent",
                        Map.of("type", type, "key", key, "windowsVirtualKeyCode", code, "text", text));
            }
            settle();
        }
    }

    /** The text of each visible element that matches, with runs of white space as one space. */
    List<String> texts(String selector) throws Exception {
        JsonNode found = browser.evaluate("[...document.querySelectorAll(" + literal(selector) + ")]"
                + ".filter(node => node.checkVisibility())"
                + ".map(node => (node.matches('input, select') ? node.value : node.innerText ?? node.textContent)"
                + ".replace(/\\s+/g, ' ').trim())");
        List<String> texts = new ArrayList<>();
        found.forEach(text -> texts.add(text.asText()));
        return texts;
    }

    String text(String selector) throws Exception {
        return String.join("\n", texts(selector));
    }

    int overflow() throws Exception {
        return browser.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")
                .asInt();
    }

    /** Waits for the answers, and not for the classes and the tree. */
    void awaitAnswers() throws Exception {
        browser.evaluate("new Promise(done => { const look = () =>"
                + " document.querySelector('#answers').inert ? setTimeout(look, 5) : done(); look(); })");
    }

    void settle() throws Exception {
        browser.evaluate("new Promise(done => { const look = () =>"
                + " document.body.classList.contains('working') ? setTimeout(look, 5) : done(); look(); })");
    }

    private static String find(String selector) {
        return "document.querySelector(" + literal(selector) + ")";
    }

    private static String literal(String text) {
        return TextNode.valueOf(text).toString();
    }
}
