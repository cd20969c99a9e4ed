package dev.deuce.calculator;

import dev.deuce.core.game.heaps.exam.Ask;
import dev.deuce.core.game.heaps.exam.Exam;
import dev.deuce.core.game.heaps.exam.HeapAnswers;
import dev.deuce.core.game.heaps.exam.HeapSection;
import dev.deuce.core.game.heaps.exam.HeapTask;
import dev.deuce.core.game.heaps.exam.HeapVerdict;
import dev.deuce.core.game.heaps.words.Language;
import dev.deuce.core.game.heaps.words.Phrase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The verdict on a fixed start, or the answers to the user's questions and the exam's. It never solves a game whole for those. */
final class AnswersView {
    private AnswersView() {}

    static Map<String, Object> of(HeapTask task, Language language) {
        Map<String, Object> view = new HashMap<>();
        Map<String, @Nullable Object> json = task.settings();
        List<Phrase> warnings = new ArrayList<>();
        List<String> parameters = task.parameters();
        if (parameters.isEmpty() || !task.asks().isEmpty()) {
            HeapSection.Main result = task.solve();
            result.addTo(json, language);
            if (result instanceof HeapAnswers asked) {
                view.put("asked", asked(new AnswerCards(asked, wider -> (HeapAnswers) wider.solve())));
            } else if (result instanceof HeapVerdict verdict) {
                view.put("verdict", verdict.sentences());
                warnings.addAll(verdict.warnings());
            }
        }
        if (!parameters.isEmpty()) {
            Exam exam = Exam.of(task);
            AnswerCards cards =
                    new AnswerCards(exam.answers(), wider -> Exam.of(wider).answers());
            view.put(
                    "exam",
                    exam.tasks().stream()
                            .map(each -> task(exam, each, cards, language))
                            .toList());
            view.put("scanned", exam.answers().survey().ranges());
            warnings.addAll(exam.answers().warningsOfGame());
        }
        view.put("parameters", parameters);
        view.put("json", json);
        view.put("warnings", warnings);
        return view;
    }

    private static List<Map<String, Object>> asked(AnswerCards cards) {
        List<Ask> asks = cards.answers().asks();
        return IntStream.range(0, asks.size())
                .mapToObj(i ->
                        cards.card(i, asks.get(i).label().orElse(asks.get(i).name()), cards.text(i)))
                .toList();
    }

    /** Readings of a task that have all their starts in common share a card. */
    private static Map<String, Object> task(Exam exam, Exam.Task task, AnswerCards cards, Language language) {
        Map<List<String>, List<Exam.Part>> byAnswer = new LinkedHashMap<>();
        for (Exam.Part part : task.parts()) {
            List<String> answer = Stream.concat(Stream.of(cards.text(part.index())), cards.notes(part.index()).stream())
                    .map(text -> text.in(language))
                    .toList();
            byAnswer.computeIfAbsent(answer, first -> new ArrayList<>()).add(part);
        }
        return Map.of(
                "title",
                task.title(),
                "answers",
                byAnswer.values().stream()
                        .map(alike -> card(exam, alike, cards))
                        .toList());
    }

    private static Map<String, Object> card(Exam exam, List<Exam.Part> alike, AnswerCards cards) {
        Exam.Part part = alike.get(0);
        Map<String, Object> card = cards.card(part.index(), part.label(), exam.wanted(part));
        card.put(
                "sameFor",
                alike.subList(1, alike.size()).stream().map(Exam.Part::label).toList());
        if (exam.hasMore(part)) {
            card.put("wanted", part.wanted());
            card.put("all", cards.text(part.index()));
        }
        return card;
    }
}
