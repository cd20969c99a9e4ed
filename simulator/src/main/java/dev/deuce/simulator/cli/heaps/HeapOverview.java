package dev.deuce.simulator.cli.heaps;

import dev.deuce.core.game.Result;
import dev.deuce.core.game.Value;
import dev.deuce.core.game.heaps.Question;
import dev.deuce.core.game.heaps.StartSet;
import dev.deuce.core.game.heaps.Survey;
import dev.deuce.simulator.cli.output.TextTable;
import dev.deuce.simulator.internal.document.Csv;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All starts by class, and the three usual exam questions. */
final class HeapOverview implements HeapSection.Main {
    /** Wn with this n or more share a row, and so do Ln. */
    private static final int LAST_TURN = 10;

    private static final int TABLE_RUNS = 12;
    private static final int ANSWER_RUNS = 40;
    private static final int DRAW = 2 * LAST_TURN + 1;
    private static final int UNKNOWN = DRAW + 1;

    private final Survey survey;
    private final HeapAnswers exam;
    private final boolean overshoot;
    // In the order L0, W1, L1, W2 and so on.
    private final List<HeapRuns> classes =
            Stream.generate(() -> new HeapRuns(TABLE_RUNS)).limit(UNKNOWN + 1).toList();

    HeapOverview(Survey survey, boolean overshoot) {
        this.survey = survey;
        this.overshoot = overshoot;
        List<StartSet> sets =
                new ArrayList<>(List.of(StartSet.BLUNDER, StartSet.lossIn(1), StartSet.winIn(2), StartSet.lossIn(2)));
        if (overshoot) {
            sets.add(StartSet.BLUNDER.or(StartSet.OVERSHOOT));
        }
        exam = HeapAnswers.of(survey, sets.stream().map(Question::all).toList());
        survey.starts().forEach(start -> classes.get(row(start.value())).add(start.parameters()));
    }

    /** Returns {@code W2}, {@code L1}, {@code draw} or {@code unknown}. */
    static String className(Optional<Value> value) {
        return value.map(known -> known.result() == Result.DRAW
                        ? "draw"
                        : (known.result() == Result.WIN ? "W" : "L") + StartSet.turns(known))
                .orElse("unknown");
    }

    @Override
    public void print(PrintWriter out, HeapPhrases words) {
        printRow(out, words.say("class"), words.say("count"), String.join(", ", exam.parameters()));
        filledRows()
                .forEach(row -> printRow(
                        out,
                        row < DRAW ? label(row) : words.say(label(row)),
                        Long.toString(classes.get(row).count()),
                        classes.get(row).text(words)));
        out.println(words.say("legend"));
        out.println();
        out.println(words.say("task19"));
        out.println("    " + words.say("task19.blunder") + ": " + answer(0, words));
        if (overshoot) {
            out.println("    " + words.say("task19.overshoot") + ": " + answer(4, words));
        }
        out.println("    " + words.say("task19.any") + ": " + answer(1, words));
        out.println(words.say("task20"));
        out.println("    " + answer(2, words));
        out.println(words.say("task21"));
        out.println("    " + answer(3, words));
    }

    @Override
    public void addTo(Map<String, @Nullable Object> json) {
        HeapAnswers.of(survey, List.of()).addTo(json);
        Map<String, Long> counts = new LinkedHashMap<>();
        filledRows().forEach(row -> counts.put(label(row), classes.get(row).count()));
        json.put("classes", counts);
        Map<String, Iterable<?>> sets = new LinkedHashMap<>();
        for (int i = 0; i < exam.questions().size(); i++) {
            sets.put(exam.questions().get(i).set().toString(), exam.values(i));
        }
        json.put("exam", sets);
    }

    @Override
    public void printCsv(PrintWriter out) throws IOException {
        Csv csv = new Csv(out, HeapAnswers.concat(exam.parameters(), List.of("class")));
        for (Iterator<Survey.Start> starts = survey.starts().iterator(); starts.hasNext(); ) {
            Survey.Start start = starts.next();
            csv.add(HeapAnswers.<Object>concat(start.parameters(), List.of(className(start.value()))));
        }
    }

    @Override
    public List<String> warnings(HeapPhrases words) {
        return classes.get(UNKNOWN).count() == 0
                ? exam.warnings(words)
                : HeapAnswers.concat(
                        List.of(words.say("horizon", survey.horizon().orElseThrow())), exam.warnings(words));
    }

    @Override
    public Stream<StartToExplain> startsToExplain() {
        return Stream.concat(
                exam.startsToExplain(0).limit(1), Stream.of(1, 2, 3).flatMap(exam::startsToExplain));
    }

    private String answer(int index, HeapPhrases words) {
        List<List<Long>> starts = exam.answers().get(index).starts();
        String all = HeapRuns.text(starts, ANSWER_RUNS, words);
        return starts.size() < 2 ? all : words.say("least", HeapRuns.text(starts.subList(0, 1), 1, words), all);
    }

    private IntStream filledRows() {
        return IntStream.rangeClosed(0, UNKNOWN).filter(row -> classes.get(row).count() > 0);
    }

    private static int row(Optional<Value> value) {
        if (value.isEmpty() || value.get().result() == Result.DRAW) {
            return value.isEmpty() ? UNKNOWN : DRAW;
        }
        return 2 * Math.min(LAST_TURN, StartSet.turns(value.get()))
                - (value.get().result() == Result.WIN ? 1 : 0);
    }

    private static String label(int row) {
        if (row >= DRAW) {
            return row == DRAW ? "draw" : "unknown";
        }
        int turn = (row + 1) / 2;
        return (row % 2 == 1 ? "W" : "L") + turn + (turn == LAST_TURN ? "+" : "");
    }

    private static void printRow(PrintWriter out, String name, String count, String starts) {
        out.println(name + TextTable.right(count, 19 - name.length()) + "  " + starts);
    }
}
