package dev.deuce.calculator;

import dev.deuce.core.game.heaps.report.Exam;
import dev.deuce.core.game.heaps.report.HeapAnswers;
import dev.deuce.core.game.heaps.report.HeapSection;
import dev.deuce.core.game.heaps.report.HeapTask;
import dev.deuce.core.game.heaps.report.HeapVerdict;
import dev.deuce.core.game.heaps.words.Phrase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The verdict on a fixed start, or the answers to the user's questions and the exam's. It never solves a game whole for those. */
final class AnswersView {
    private static final int MOST_RUNS = 200;
    private static final int MOST_STARTS = 10;

    private AnswersView() {}

    static Map<String, Object> of(HeapTask task) {
        Map<String, Object> view = new HashMap<>();
        Map<String, @Nullable Object> json = task.settings();
        List<Phrase> warnings = new ArrayList<>();
        List<String> parameters = task.parameters();
        view.put("asked", List.of());
        if (parameters.isEmpty() || !task.asks().isEmpty()) {
            HeapSection.Main result = task.solve();
            result.addTo(json);
            warnings.addAll(result.warnings());
            if (result instanceof HeapAnswers asked) {
                view.put("asked", asked(asked));
            } else if (result instanceof HeapVerdict verdict) {
                view.put("verdict", verdict.sentences());
            }
        }
        if (!parameters.isEmpty()) {
            Exam exam = Exam.of(task);
            view.put("exam", exam.tasks().stream().map(each -> task(exam, each)).toList());
            warnings.addAll(exam.answers().warnings());
        }
        view.put("parameters", parameters);
        view.put("json", json);
        view.put("warnings", warnings.stream().distinct().toList());
        return view;
    }

    private static List<Map<String, Object>> asked(HeapAnswers answers) {
        return IntStream.range(0, answers.questions().size())
                .mapToObj(i -> answer(answers, i, answers.questions().get(i), answers.text(i, MOST_RUNS)))
                .toList();
    }

    private static Map<String, Object> task(Exam exam, Exam.Task task) {
        List<Map<String, Object>> parts = task.parts().stream()
                .map(part ->
                        answer(exam.answers(), part.index(), part.label().orElse(Phrase.verbatim("")), exam.text(part)))
                .toList();
        return Map.of("title", task.title(), "answers", parts);
    }

    private static Map<String, Object> answer(HeapAnswers answers, int index, Object label, Phrase text) {
        List<HeapSection.StartToExplain> starts =
                answers.startsToExplain(index).limit(MOST_STARTS).toList();
        return Map.of(
                "label",
                label,
                "text",
                text,
                "starts",
                starts.stream()
                        .map(start -> ScriptValues.texts(start.parameters()))
                        .toList(),
                "blunder",
                starts.stream().anyMatch(HeapSection.StartToExplain::forBlunder));
    }
}
