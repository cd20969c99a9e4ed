package dev.deuce.simulator.cli.heaps;

import dev.deuce.core.game.heaps.Answer;
import dev.deuce.core.game.heaps.Question;
import dev.deuce.core.game.heaps.Range;
import dev.deuce.core.game.heaps.StartSet;
import dev.deuce.core.game.heaps.Survey;
import dev.deuce.simulator.internal.document.Csv;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The answers to some questions about a survey. */
record HeapAnswers(Survey survey, List<Question> questions, List<Answer> answers) implements HeapSection.Main {
    static HeapAnswers of(Survey survey, List<Question> questions) {
        return new HeapAnswers(
                survey, questions, questions.stream().map(survey::answer).toList());
    }

    @Override
    public void print(PrintWriter out, HeapPhrases words) {
        for (int i = 0; i < questions.size(); i++) {
            Answer answer = answers.get(i);
            String text = switch (questions.get(i).how()) {
                case COUNT -> Integer.toString(answer.count());
                case ALL -> HeapRuns.text(answer.starts(), Integer.MAX_VALUE, words);
                case MIN, MAX ->
                    answer.starts().isEmpty()
                            ? words.say("none")
                            : answer.starts().stream()
                                    .map(start -> HeapRuns.text(List.of(start), 1, words))
                                    .collect(Collectors.joining(", "));
            };
            out.println(questions.get(i) + ": " + text);
        }
    }

    @Override
    public void addTo(Map<String, @Nullable Object> json) {
        json.put("ranges", survey.ranges().stream().map(Range::toString).toList());
        json.put("horizon", survey.horizon().isPresent() ? survey.horizon().getAsInt() : null);
        json.put("questions", questions.stream().map(Question::toString).toList());
        json.put(
                "answers",
                IntStream.range(0, answers.size()).mapToObj(this::values).toList());
        json.put("mayBeCutOff", answers.stream().map(Answer::mayBeCutOff).toList());
    }

    @Override
    public void printCsv(PrintWriter out) throws IOException {
        Csv csv = new Csv(out, concat(List.of("question", "count"), parameters()));
        for (int i = 0; i < answers.size(); i++) {
            List<Object> head =
                    List.of(questions.get(i).toString(), answers.get(i).count());
            if (answers.get(i).starts().isEmpty()) {
                csv.add(concat(head, Collections.nCopies(parameters().size(), "")));
            }
            for (List<Long> start : answers.get(i).starts()) {
                csv.add(concat(head, start));
            }
        }
    }

    @Override
    public List<String> warnings(HeapPhrases words) {
        return concat(
                survey.endlessRanges().stream()
                        .map(range -> words.say("endless", range.parameter(), range))
                        .toList(),
                IntStream.range(0, answers.size())
                        .filter(i -> answers.get(i).mayBeCutOff())
                        .mapToObj(i -> words.say("cutOff", questions.get(i)))
                        .toList());
    }

    @Override
    public Stream<StartToExplain> startsToExplain() {
        return IntStream.range(0, answers.size()).boxed().flatMap(this::startsToExplain);
    }

    Stream<StartToExplain> startsToExplain(int index) {
        boolean forBlunder = questions.get(index).set().equals(StartSet.BLUNDER);
        return answers.get(index).starts().stream().map(start -> new StartToExplain(start, forBlunder));
    }

    List<String> parameters() {
        return survey.ranges().stream().map(Range::parameter).toList();
    }

    /** An answer as JSON has it. The values are made while they are written, as there can be millions. */
    Iterable<?> values(int index) {
        Answer answer = answers.get(index);
        if (questions.get(index).how() == Question.How.COUNT) {
            return List.of(answer.count());
        }
        Iterable<Long> single =
                () -> answer.starts().stream().map(start -> start.get(0)).iterator();
        return parameters().size() == 1 ? single : answer.starts();
    }

    static <T> List<T> concat(List<? extends T> first, List<? extends T> second) {
        return Stream.<T>concat(first.stream(), second.stream()).toList();
    }
}
