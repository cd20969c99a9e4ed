package dev.deuce.calculator;

import dev.deuce.core.game.heaps.exam.HeapTask;
import dev.deuce.core.game.heaps.words.Language;
import java.util.Map;
import org.teavm.jso.JSExport;
import org.teavm.jso.json.JSON;

/** The entry point of the page's worker. */
public final class Calculator {
    private static final PositionView POSITIONS = new PositionView();

    private Calculator() {}

    /** Answers a {@link Request}. A mistake in the game comes back under the key {@code error}. */
    @JSExport
    public static String ask(String text) {
        Request request = (Request) JSON.parse(text);
        Language language = request.getLang().equals("ru") ? Language.RU : Language.EN;
        Object response;
        try {
            HeapTask task = Fields.read(request);
            response = switch (request.getOp()) {
                case "answers" -> AnswersView.of(task, language);
                case "classes" -> ClassesView.of(task);
                default -> POSITIONS.of(task, Fields.numbers(request.getValues()), request.getPath());
            };
        } catch (IllegalArgumentException e) {
            response = Map.of("error", Fields.locate(e, request));
        }
        return JSON.stringify(ScriptValues.of(response, language));
    }
}
