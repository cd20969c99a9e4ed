package dev.deuce.simulator.cli.contest;

import dev.deuce.simulator.cli.options.CommandResult;
import dev.deuce.simulator.io.document.Json;
import dev.deuce.simulator.judge.Judgement;
import dev.deuce.simulator.judge.TestResult;
import dev.deuce.simulator.judge.TestResult.Fault;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The JSON and CSV of the judge's verdicts. */
final class JudgeData {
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

    private JudgeData() {}

    static CommandResult of(Judgement judgement, List<String> names, Map<String, ? extends @Nullable Object> settings) {
        List<Object> tests = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        for (TestResult test : judgement.tests()) {
            String name = names.get(tests.size());
            tests.add(fields(name, test));
            test.fault().ifPresent(fault -> faults.add((names.size() > 1 ? name + ": " : "") + fault.message()));
        }
        Map<String, @Nullable Object> fields = new LinkedHashMap<>(settings);
        fields.put("verdict", judgement.verdict().label());
        fields.put("points", judgement.points());
        fields.put("rounds", judgement.rounds());
        fields.put("message", faults.isEmpty() ? "" : faults.get(0));
        fields.put("tests", tests);
        return new CommandResult(new JudgeTable(names, judgement)::print, fields, COLUMNS, tests.stream());
    }

    private static Map<String, @Nullable Object> fields(String name, TestResult test) {
        Optional<Fault> fault = test.fault();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("test", name);
        fields.put("verdict", test.verdict().label());
        fields.put("points", test.points());
        fields.put("rounds", test.rounds());
        fields.put("solved", test.rounds().size());
        fields.put("minRounds", test.rounds().stream().min(Integer::compare).orElse(null));
        fields.put("maxRounds", test.rounds().stream().max(Integer::compare).orElse(null));
        fields.put("seconds", test.time().toMillis() / 1000.0);
        fields.put("memoryA", Json.orNull(test.a().peakMegabytes()));
        fields.put("memoryB", Json.orNull(test.b().peakMegabytes()));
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
