package dev.deuce.core.game.heaps.exam;

import dev.deuce.core.game.Result;
import dev.deuce.core.game.Value;
import dev.deuce.core.game.heaps.Count;
import dev.deuce.core.game.heaps.Survey;
import dev.deuce.core.game.heaps.words.Language;
import dev.deuce.core.game.heaps.words.Phrase;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All starts by class, and the three usual exam questions. */
public final class HeapOverview implements HeapSection.Main {
    /** Says what the classes mean. */
    public static final Phrase LEGEND = Phrase.of(
            "Wn: the first player can force a win by their move n, and no sooner. Ln: the second player can.",
            "Wn: Петя может выиграть своим n-м ходом, но не раньше. Ln: то же для Вани. Петя ходит первым.");

    /** Wn with this n or more share a row, and so do Ln. */
    private static final int LAST_TURN = 10;

    private static final int TABLE_RUNS = 12;
    private static final int DRAW = 2 * LAST_TURN + 1;
    private static final int UNKNOWN = DRAW + 1;

    /** The starts of one class, whose name is that of the JSON. */
    public record Row(String name, Phrase label, long count, Phrase starts) {}

    private final HeapTask task;
    private final Survey survey;
    private final Exam exam;
    // In the order L0, W1, L1, W2 and so on.
    private final List<HeapRuns> classes = IntStream.rangeClosed(0, UNKNOWN)
            .mapToObj(row -> new HeapRuns(TABLE_RUNS, true))
            .toList();

    public HeapOverview(HeapTask task) {
        this.task = task;
        survey = Survey.of(task.game(), task.starts());
        exam = Exam.of(task, survey);
        survey.starts().forEach(start -> classes.get(row(start.value())).add(start.parameters()));
    }

    /** Returns {@code W2}, {@code L1}, {@code draw} or {@code unknown}. */
    public static String className(Optional<Value> value, Count count) {
        return value.map(known -> known.result() == Result.DRAW
                        ? "draw"
                        : (known.result() == Result.WIN ? "W" : "L") + count.turns(known))
                .orElse("unknown");
    }

    public Survey survey() {
        return survey;
    }

    /** Returns the classes that have a start. */
    public List<Row> classes() {
        return IntStream.rangeClosed(0, UNKNOWN)
                .filter(row -> classes.get(row).count() > 0)
                .mapToObj(row -> new Row(
                        label(row).in(Language.EN),
                        label(row),
                        classes.get(row).count(),
                        classes.get(row).text()))
                .toList();
    }

    @Override
    public void print(Consumer<String> lines, Language language) {
        lines.accept(line(
                Phrase.of("class", "класс").in(language),
                Phrase.of("starts", "позиций").in(language),
                String.join(", ", exam.answers().parameters())));
        classes()
                .forEach(row -> lines.accept(line(
                        row.label().in(language),
                        Long.toString(row.count()),
                        row.starts().in(language))));
        lines.accept(LEGEND.in(language));
        lines.accept("");
        for (Exam.Task question : exam.tasks()) {
            lines.accept(question.title().in(language));
            for (Exam.Part part : question.parts()) {
                lines.accept("    "
                        + part.label().map(label -> label.in(language) + ": ").orElse("")
                        + exam.text(part).in(language));
            }
        }
    }

    @Override
    public void addTo(Map<String, @Nullable Object> json, Language language) {
        HeapAnswers.of(task, survey, List.of()).addTo(json, language);
        HeapAnswers answers = exam.answers();
        json.put("otherCount", answers.otherCount());
        Map<String, Long> counts = new LinkedHashMap<>();
        classes().forEach(row -> counts.put(row.name(), row.count()));
        json.put("classes", counts);
        Map<String, Iterable<?>> sets = new LinkedHashMap<>();
        for (int i = 0; i < answers.asks().size(); i++) {
            sets.put(answers.question(i).set().toString(), answers.values(i));
        }
        json.put("exam", sets);
    }

    @Override
    public List<String> columns() {
        return HeapAnswers.concat(exam.answers().parameters(), List.of("class"));
    }

    @Override
    public Stream<List<Object>> rows() {
        return survey.starts()
                .map(start -> HeapAnswers.concat(start.parameters(), List.of(className(start.value(), task.count()))));
    }

    @Override
    public List<Phrase> warnings() {
        return HeapAnswers.concat(warningsOfClasses(), exam.answers().warnings());
    }

    /** Returns the warnings that are not about the exam's questions. */
    public List<Phrase> warningsOfClasses() {
        List<Phrase> warnings = new ArrayList<>();
        if (classes.get(UNKNOWN).count() > 0) {
            warnings.add(Phrase.of(
                    "The game is too large to solve whole. It was searched %s plies ahead; a start marked unknown is not decided by then.",
                    "Игра слишком велика для полного разбора. Глубина просмотра в полуходах: %s; «неизвестно» значит, что исход на этой глубине не определён.",
                    survey.horizon().orElseThrow()));
        }
        task.otherCount()
                .ifPresent(other -> survey.starts()
                        .filter(start -> start.value()
                                .filter(value ->
                                        other.turns(value) != task.count().turns(value))
                                .isPresent())
                        .findFirst()
                        .ifPresent(start -> warnings.add(task.byOtherCount(Phrase.of(
                                "some starts are in other classes: %s is in %s",
                                "у части позиций другой класс: например, у позиции %s это %s",
                                HeapRuns.text(List.of(start.parameters()), 1, false),
                                className(start.value(), other))))));
        return warnings;
    }

    @Override
    public Stream<StartToExplain> startsToExplain() {
        HeapAnswers answers = exam.answers();
        return Stream.concat(
                answers.startsToExplain(0).limit(1), Stream.of(1, 2, 3).flatMap(answers::startsToExplain));
    }

    private int row(Optional<Value> value) {
        if (value.isEmpty() || value.get().result() == Result.DRAW) {
            return value.isEmpty() ? UNKNOWN : DRAW;
        }
        return 2 * Math.min(LAST_TURN, task.count().turns(value.get()))
                - (value.get().result() == Result.WIN ? 1 : 0);
    }

    private static Phrase label(int row) {
        if (row >= DRAW) {
            return row == DRAW ? Phrase.of("draw", "ничья") : Phrase.of("unknown", "неизвестно");
        }
        int turn = (row + 1) / 2;
        return Phrase.verbatim((row % 2 == 1 ? "W" : "L") + turn + (turn == LAST_TURN ? "+" : ""));
    }

    private static String line(String name, String count, String starts) {
        return name + " ".repeat(Math.max(1, 19 - name.length() - count.length())) + count + "  " + starts;
    }
}
