package dev.deuce.core.game.heaps.exam;

import dev.deuce.core.game.GameTooLargeException;
import dev.deuce.core.game.Value;
import dev.deuce.core.game.heaps.Count;
import dev.deuce.core.game.heaps.Question;
import dev.deuce.core.game.heaps.Range;
import dev.deuce.core.game.heaps.Survey;
import dev.deuce.core.game.heaps.words.Language;
import dev.deuce.core.game.heaps.words.Phrase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The answers to some questions about a survey.
 *
 * @param otherAnswers for each question, what the other way of counting answers, if that differs
 */
public record HeapAnswers(
        HeapTask task,
        Survey survey,
        List<Ask> asks,
        List<Survey.Answer> answers,
        List<Optional<Survey.Answer>> otherAnswers)
        implements HeapSection.Main {
    private static final int WARNING_RUNS = 40;

    /** Searches only as far as the questions need. */
    static HeapAnswers of(HeapTask task, List<Ask> asks) {
        // Counting own moves looks furthest, and that depth serves both ways.
        List<Question> questions = asks.stream()
                .map(ask -> counted(ask.question(), Count.OWN_MOVES))
                .toList();
        return of(task, Survey.of(task.game(), task.starts(), questions), asks);
    }

    static HeapAnswers of(HeapTask task, Survey survey, List<Ask> asks) {
        List<Survey.Answer> answers = new ArrayList<>();
        List<Optional<Survey.Answer>> others = new ArrayList<>();
        for (Ask ask : asks) {
            Question question = ask.question();
            Survey.Answer answer = survey.answer(counted(question, task.count()));
            answers.add(answer);
            others.add(task.otherCount()
                    .flatMap(way -> ifDecided(survey, counted(question, way)))
                    .filter(other -> !gist(survey, question, other).equals(gist(survey, question, answer))));
        }
        return new HeapAnswers(task, survey, asks, answers, others);
    }

    @Override
    public void print(Consumer<String> lines, Language language) {
        for (int i = 0; i < asks.size(); i++) {
            Ask ask = asks.get(i);
            ask.label().ifPresent(label -> lines.accept(label.in(language) + ":"));
            lines.accept(
                    ask.name().in(language) + ": " + text(i, Integer.MAX_VALUE).in(language));
            if (ask.namesTwoLeast() && answers.get(i).count() > 2) {
                lines.accept("    "
                        + Phrase.of("the two least: %s", "два наименьших: %s", least(answers.get(i), 2))
                                .in(language));
            }
        }
    }

    @Override
    public void addTo(Map<String, @Nullable Object> json, Language language) {
        json.put("ranges", survey.ranges().stream().map(Range::toString).toList());
        json.put("horizon", survey.horizon().isPresent() ? survey.horizon().getAsInt() : null);
        json.put(
                "questions", asks.stream().map(ask -> ask.question().toString()).toList());
        json.put(
                "labels",
                asks.stream()
                        .map(ask -> ask.label().map(label -> label.in(language)).orElse(""))
                        .toList());
        json.put(
                "answers",
                IntStream.range(0, answers.size()).mapToObj(this::values).toList());
        json.put("mayBeCutOff", answers.stream().map(Survey.Answer::mayBeCutOff).toList());
        json.put("otherCount", otherCount());
    }

    @Override
    public List<String> columns() {
        boolean sums = asks.stream().anyMatch(ask -> ask.question().bySum());
        return concat(concat(List.of("question", "count"), parameters()), sums ? List.of("sum") : List.of());
    }

    @Override
    public Stream<List<Object>> rows() {
        // Not flatMap, which would hold all rows of an answer at once.
        return IntStream.range(0, answers.size()).mapToObj(this::rows).reduce(Stream.empty(), Stream::concat);
    }

    private Stream<List<Object>> rows(int index) {
        int width = columns().size();
        List<List<Long>> starts = answers.get(index).starts();
        return (starts.isEmpty() ? List.of(List.<Long>of()) : starts).stream().map(start -> {
            List<Object> row = concat(
                    List.of(question(index).toString(), answers.get(index).count()), start);
            if (question(index).bySum() && !start.isEmpty()) {
                row.add(survey.sum(start));
            }
            return concat(row, Collections.nCopies(width - row.size(), ""));
        });
    }

    @Override
    public List<Phrase> warnings() {
        List<Phrase> warnings = warningsOfGame();
        List<Phrase> changed = new ArrayList<>();
        for (int i = 0; i < answers.size(); i++) {
            Phrase name = asks.get(i).name();
            if (answers.get(i).mayBeCutOff()) {
                warnings.add(Phrase.of(
                        "The answer to '%s' may be cut off: the game goes on past the end of the range. Widen --range to be sure.",
                        "Ответ на «%s» может быть неполным: за концом диапазона игра продолжается. Для проверки измените --range.",
                        name));
            }
            otherText(i).ifPresent(other -> changed.add(Phrase.of("'%s' is %s", "ответ на «%s»: %s", name, other)));
        }
        changed.stream()
                .reduce((first, next) -> Phrase.of("%s; %s", "%s; %s", first, next))
                .ifPresent(all -> warnings.add(task.byOtherCount(all)));
        return warnings;
    }

    /** Returns the warnings that are not about a single answer. */
    public List<Phrase> warningsOfGame() {
        List<Phrase> warnings = new ArrayList<>(task.likelyOversights());
        if (task.end() == null
                && survey.starts()
                        .allMatch(start -> Value.DRAW.equals(start.value().orElse(Value.DRAW)))) {
            warnings.add(Phrase.of(
                    "No start has a winner so far. Without --end the game ends only when a player cannot move.",
                    "Победитель не найден ни в одной позиции. Без --end игра заканчивается, только когда нет хода."));
        } else if (task.end() != null && !survey.reachedEnd()) {
            warnings.add(Phrase.of(
                    "No move that was searched wins by the winning condition. Check that the moves lead towards it.",
                    "Ни один просмотренный ход не выигрывает по условию победы. Проверьте, ведут ли к нему ходы."));
        }
        for (Range range : survey.endlessRanges()) {
            warnings.add(Phrase.of(
                    "The game goes on however large %s is, so only %s to %s were scanned; --range sets another end.",
                    "Игра не окончена при сколь угодно больших %s, поэтому просмотрены только значения от %s до %s; другую границу задаёт --range.",
                    range.parameter(),
                    range.from(),
                    range.to().orElseThrow()));
        }
        return warnings;
    }

    @Override
    public Stream<StartToExplain> startsToExplain() {
        return IntStream.range(0, answers.size()).boxed().flatMap(this::startsToExplain);
    }

    /** Returns the starts of one answer. */
    public Stream<StartToExplain> startsToExplain(int index) {
        Question question = counted(question(index), task.count());
        return answers.get(index).starts().stream()
                .map(start -> new StartToExplain(start, survey.isForUnluckyMoves(question.set(), start)));
    }

    /** Returns one answer, cut short after so many runs of neighbours. */
    public Phrase text(int index, int mostRuns) {
        return text(question(index), answers.get(index), mostRuns);
    }

    /** Returns what the other way of counting answers, if that differs. */
    public Optional<Phrase> otherText(int index) {
        return otherAnswers.get(index).map(other -> text(question(index), other, WARNING_RUNS));
    }

    List<String> parameters() {
        return survey.ranges().stream().map(Range::parameter).toList();
    }

    Iterable<?> values(int index) {
        return values(question(index), answers.get(index));
    }

    /** The answers that the other way of counting changes, by their questions. */
    Map<String, Object> otherCount() {
        Map<String, Object> changed = new LinkedHashMap<>();
        for (int i = 0; i < asks.size(); i++) {
            Question question = question(i);
            otherAnswers.get(i).ifPresent(other -> changed.put(question.toString(), values(question, other)));
        }
        return changed;
    }

    static <T> List<T> concat(List<? extends T> first, List<? extends T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }

    Question question(int index) {
        return asks.get(index).question();
    }

    /** Returns the first starts of an answer. */
    static Phrase least(Survey.Answer answer, int most) {
        return HeapRuns.text(
                answer.starts().subList(0, Math.min(most, answer.starts().size())), most, false);
    }

    private Phrase text(Question question, Survey.Answer answer, int mostRuns) {
        if (question.how() == Question.How.COUNT || question.bySum()) {
            List<?> number = gist(survey, question, answer);
            return number.isEmpty() ? HeapRuns.NONE : Phrase.verbatim(number.get(0));
        }
        return HeapRuns.text(answer.starts(), mostRuns, question.how() == Question.How.ALL);
    }

    /** An answer as JSON has it. The values are made while they are written, as there can be millions. */
    private Iterable<?> values(Question question, Survey.Answer answer) {
        Iterable<Long> single =
                () -> answer.starts().stream().map(start -> start.get(0)).iterator();
        boolean ofStarts = question.how() != Question.How.COUNT && !question.bySum();
        return ofStarts && parameters().size() == 1 ? single : gist(survey, question, answer);
    }

    /** What was asked for: a count, a total or starts. */
    private static List<?> gist(Survey survey, Question question, Survey.Answer answer) {
        if (question.how() == Question.How.COUNT) {
            return List.of(answer.count());
        }
        return question.bySum() ? answer.starts().stream().map(survey::sum).toList() : answer.starts();
    }

    private static Question counted(Question question, Count way) {
        return new Question(question.how(), question.most(), question.set().counting(way));
    }

    /** A game at the limit of size may allow the depth that was asked for, and not one ply more. */
    private static Optional<Survey.Answer> ifDecided(Survey survey, Question question) {
        try {
            return Optional.of(survey.answer(question));
        } catch (GameTooLargeException e) {
            return Optional.empty();
        }
    }
}
