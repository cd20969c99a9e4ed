package dev.deuce.simulator.cli.contest;

import dev.deuce.simulator.internal.document.Csv;
import dev.deuce.simulator.internal.document.Json;
import dev.deuce.simulator.judge.Fault;
import dev.deuce.simulator.judge.Judgement;
import dev.deuce.simulator.judge.TestResult;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The result of {@code judge} for programs to read. */
record JudgeData(List<String> names, Judgement judgement) {
    private static final List<String> COLUMNS = List.of(
            "test",
            "verdict",
            "points",
            "solved",
            "minRounds",
            "maxRounds",
            "seconds",
            "memoryA",
            "memoryB",
            "side",
            "case",
            "round",
            "message");

    void printJson(PrintWriter out, Map<String, @Nullable Object> settings) throws IOException {
        List<Map<String, @Nullable Object>> tests =
                IntStream.range(0, names.size()).mapToObj(this::fields).toList();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>(settings);
        fields.put("verdict", judgement.verdict().label());
        fields.put("points", judgement.points());
        fields.put("rounds", judgement.rounds());
        fields.put("message", message());
        fields.put("tests", tests);
        Json.print(out, fields);
    }

    void printCsv(PrintWriter out) throws IOException {
        Csv csv = new Csv(out, COLUMNS);
        for (int i = 0; i < names.size(); i++) {
            csv.add(COLUMNS.stream().map(fields(i)::get).toList());
        }
    }

    void writeTranscript(Writer file) throws IOException {
        PrintWriter out = new PrintWriter(file);
        Csv csv = new Csv(out, List.of("test", "case", "round", "a", "b"));
        for (int test = 0; test < names.size(); test++) {
            int number = 0;
            for (TestResult.Moves moves : judgement.tests().get(test).transcript()) {
                number++;
                for (int i = 0; i < moves.a().length(); i++) {
                    csv.add(List.of(
                            test + 1,
                            number,
                            i + 1,
                            moves.a().charAt(i),
                            moves.b().charAt(i)));
                }
            }
        }
        if (out.checkError()) {
            throw new IOException("a write failed; is the disk full?");
        }
    }

    /** Rounded up, so that a figure above a limit never looks like the limit. */
    static @Nullable Long megabytes(TestResult.Usage usage) {
        return usage.peakBytes().isPresent() ? -Math.floorDiv(-usage.peakBytes().getAsLong(), 1L << 20) : null;
    }

    private String message() {
        for (int i = 0; i < names.size(); i++) {
            Optional<Fault> fault = judgement.tests().get(i).fault();
            if (fault.isPresent()) {
                return (names.size() > 1 ? names.get(i) + ": " : "")
                        + fault.get().message();
            }
        }
        return "";
    }

    private Map<String, @Nullable Object> fields(int index) {
        TestResult test = judgement.tests().get(index);
        Optional<Fault> fault = test.fault();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("test", names.get(index));
        fields.put("verdict", test.verdict().label());
        fields.put("points", test.points());
        fields.put("rounds", test.rounds());
        fields.put("solved", test.rounds().size());
        fields.put("minRounds", test.rounds().stream().min(Integer::compare).orElse(null));
        fields.put("maxRounds", test.rounds().stream().max(Integer::compare).orElse(null));
        fields.put("seconds", test.time().toMillis() / 1000.0);
        fields.put("memoryA", megabytes(test.a()));
        fields.put("memoryB", megabytes(test.b()));
        fields.put(
                "side",
                fault.map(Fault::sides)
                        .map(sides -> sides.size() == 1 ? sides.get(0).name() : "both")
                        .orElse(null));
        fields.put("case", fault.map(Fault::caseNumber).orElse(null));
        fields.put("round", fault.map(Fault::round).filter(round -> round > 0).orElse(null));
        fields.put("expected", fault.map(Fault::expected).orElse(null));
        fields.put("got", fault.map(Fault::got).orElse(null));
        fields.put("message", fault.map(Fault::message).orElse(""));
        fields.put("stderrA", test.a().errorTail());
        fields.put("stderrB", test.b().errorTail());
        return fields;
    }
}
