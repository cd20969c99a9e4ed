package dev.deuce.simulator.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A tab of the shared {@link Chromium}, driven over the DevTools protocol. */
public final class Browser implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 120;
    private static final ObjectMapper JSON = new ObjectMapper();

    private final BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
    private final List<JsonNode> events = new ArrayList<>();
    private final WebSocket socket;
    private final String tab;
    private String session = "";
    private int lastId;

    public Browser() throws Exception {
        socket = HttpClient.newBuilder()
                .proxy(HttpClient.Builder.NO_PROXY)
                .build()
                .newWebSocketBuilder()
                .buildAsync(Chromium.address(), new Inbox())
                .get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        tab = call("Target.createTarget", Map.of("url", "about:blank"))
                .path("targetId")
                .asText();
        session = call("Target.attachToTarget", Map.of("targetId", tab, "flatten", true))
                .path("sessionId")
                .asText();
        for (String domain : List.of("Page", "Runtime", "Log", "Network")) {
            call(domain + ".enable", Map.of());
        }
    }

    /** Opens a file in a window so many pixels wide, and forgets what earlier pages did. */
    void open(Path file, int width) throws Exception {
        open(file.toUri().toString(), width);
    }

    /** The same for an address, which must differ from the present one in more than its fragment. */
    public void open(String address, int width) throws Exception {
        call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
        events.clear();
        String load =
                call("Page.navigate", Map.of("url", address)).path("loaderId").asText();
        call("Page.setLifecycleEventsEnabled", Map.of("enabled", true));
        Predicate<JsonNode> loaded = event -> event.at("/params/name").asText().equals("load")
                && event.at("/params/loaderId").asText().equals(load);
        if (events.stream().noneMatch(loaded)) {
            await(loaded);
        }
        events.removeIf(event -> event.at("/params/requestId").asText().equals(load));
    }

    /** Returns the value of a JavaScript expression, once it has one if it is a promise. */
    public JsonNode evaluate(String expression) throws Exception {
        JsonNode answer =
                call("Runtime.evaluate", Map.of("expression", expression, "returnByValue", true, "awaitPromise", true));
        assertThat(answer.has("exceptionDetails")).as("%s", answer).isFalse();
        return answer.at("/result/value");
    }

    /** Whatever the page logged or threw, and the browser's errors and warnings about it. */
    public List<String> complaints() {
        return events.stream()
                .filter(event -> switch (event.path("method").asText()) {
                    case "Runtime.exceptionThrown", "Runtime.consoleAPICalled" -> true;
                    case "Log.entryAdded" ->
                        event.at("/params/entry/level").asText().matches("error|warning");
                    default -> false;
                })
                .map(JsonNode::toString)
                .toList();
    }

    /** All that the page asked for beyond itself, whether or not it was let through. */
    public List<String> requests() {
        return events.stream()
                .filter(event -> event.path("method").asText().matches("Network.(requestWillBeSent|webSocketCreated)"))
                .map(event -> event.at("/params/request/url").asText()
                        + event.at("/params/url").asText())
                .filter(url -> !url.startsWith("data:") && !url.startsWith("blob:"))
                .toList();
    }

    public JsonNode call(String method, Map<String, ?> parameters) throws Exception {
        int id = ++lastId;
        Map<String, Object> message = new HashMap<>(Map.of("id", id, "method", method, "params", parameters));
        if (!session.isEmpty()) {
            message.put("sessionId", session);
        }
        socket.sendText(JSON.writeValueAsString(message), true).get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        JsonNode answer = await(reply -> reply.path("id").asInt() == id);
        assertThat(answer.has("error")).as("%s: %s", method, answer).isFalse();
        return answer.path("result");
    }

    private JsonNode await(Predicate<JsonNode> wanted) throws Exception {
        while (true) {
            String text = inbox.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
            assertThat(text).as("an answer from chromium").isNotNull();
            JsonNode message = JSON.readTree(text);
            if (wanted.test(message)) {
                return message;
            }
            events.add(message);
        }
    }

    @Override
    public void close() {
        try {
            session = "";
            call("Target.closeTarget", Map.of("targetId", tab));
        } catch (Exception e) {
            throw new AssertionError("the tab did not close", e);
        } finally {
            socket.abort();
        }
    }

    private final class Inbox implements WebSocket.Listener {
        private final StringBuilder message = new StringBuilder();

        @Override
        public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            message.append(part);
            if (last) {
                inbox.add(message.toString());
                message.setLength(0);
            }
            from.request(1);
            return null;
        }
    }
}
