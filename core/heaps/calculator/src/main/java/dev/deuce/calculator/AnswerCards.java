package dev.deuce.calculator;

import dev.deuce.core.game.heaps.Count;
import dev.deuce.core.game.heaps.exam.HeapAnswers;
import dev.deuce.core.game.heaps.exam.HeapTask;
import dev.deuce.core.game.heaps.words.Language;
import dev.deuce.core.game.heaps.words.Phrase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Answers as the page shows them, each with what the reader must know before writing it down.
 *
 * @param wider the answers to the same questions over wider ranges, if the reader has set any
 */
record AnswerCards(HeapAnswers answers, Optional<HeapAnswers> wider) {
    private static final int MOST_RUNS = 200;
    private static final int MOST_RUNS_IN_NOTE = 6;
    private static final int MOST_STARTS = 10;

    AnswerCards(HeapAnswers answers, Function<HeapTask, HeapAnswers> solver) {
        this(answers, widened(answers.task(), solver));
    }

    private static Optional<HeapAnswers> widened(HeapTask task, Function<HeapTask, HeapAnswers> solver) {
        try {
            return task.ranges().isEmpty() ? Optional.empty() : Optional.of(solver.apply(task.widened()));
        } catch (IllegalArgumentException e) {
            // The range may be just what keeps the game small, or its rules defined.
            return Optional.empty();
        }
    }

    Phrase text(int index) {
        return answers.text(index, MOST_RUNS);
    }

    Map<String, Object> card(int index, Object label, Phrase value) {
        List<Map<String, Object>> starts = answers.startsToExplain(index)
                .limit(MOST_STARTS)
                .map(start -> Map.<String, Object>of(
                        "values", ScriptValues.texts(start.parameters()), "blunder", start.forBlunder()))
                .toList();
        return new HashMap<>(Map.of("label", label, "text", value, "notes", notes(index), "starts", starts));
    }

    List<Phrase> notes(int index) {
        List<Phrase> notes = new ArrayList<>();
        cutOff(index).ifPresent(notes::add);
        Phrase otherCount = answers.task().count() == Count.PLIES
                ? Phrase.of(
                        "If only the winner's own moves are counted: %s.", "Если считать только ходы победителя: %s.")
                : Phrase.of(
                        "If the loser's last move counts as one more of the winner's: %s.",
                        "Если последний ход проигравшего считать ещё одним ходом победителя: %s.");
        answers.otherText(index).ifPresent(other -> notes.add(otherCount.with(other)));
        return notes;
    }

    private Optional<Phrase> cutOff(int index) {
        if (wider.isPresent()
                && !wider.get()
                        .text(index, MOST_RUNS)
                        .in(Language.EN)
                        .equals(text(index).in(Language.EN))) {
            return Optional.of(Phrase.of(
                    "The range that you set cuts answers off. In a wider one: %s.",
                    "Заданный диапазон отсекает ответы. В более широком: %s.",
                    wider.get().text(index, MOST_RUNS_IN_NOTE)));
        }
        return wider.orElse(answers).answers().get(index).mayBeCutOff()
                ? Optional.of(Phrase.of(
                        "The game goes on past the end of the range, and there may be more answers there.",
                        "За концом диапазона игра продолжается, и там могут быть ещё ответы."))
                : Optional.empty();
    }
}
