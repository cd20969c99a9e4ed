package dev.deuce.simulator.cli.contest;

import dev.deuce.core.channel.Side;
import dev.deuce.simulator.cli.output.TextTable;
import dev.deuce.simulator.io.document.Json;
import dev.deuce.simulator.judge.Judge;
import dev.deuce.simulator.judge.Judgement;
import dev.deuce.simulator.judge.TestResult;
import java.io.PrintWriter;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** The result of {@code judge} for people to read. */
record JudgeTable(List<String> names, Judgement judgement) {
    private static final int ERROR_LINES = 10;

    void print(PrintWriter out) {
        TextTable table = new TextTable(List.of("test", "verdict", "points", "seconds", "MB A", "MB B", "rounds"));
        for (int i = 0; i < names.size(); i++) {
            TestResult test = judgement.tests().get(i);
            String rounds = test.rounds().stream().map(String::valueOf).collect(Collectors.joining(" "));
            table.add(List.of(
                    names.get(i),
                    test.verdict().label(),
                    Integer.toString(test.points()),
                    TextTable.decimal(test.time().toMillis() / 1000.0, 2),
                    Objects.toString(Json.orNull(test.a().peakMegabytes()), TextTable.NONE),
                    Objects.toString(Json.orNull(test.b().peakMegabytes()), TextTable.NONE),
                    rounds.isEmpty() ? TextTable.NONE : rounds));
        }
        table.print(out);
        for (int i = 0; i < names.size(); i++) {
            printFault(out, names.get(i), judgement.tests().get(i));
        }
        out.println();
        out.println("verdict  " + judgement.verdict().label());
        out.println("points   " + judgement.points()
                + (names.size() > 1 ? ", the lowest of " + names.size() + " tests" : ""));
        IntSummaryStatistics rounds =
                judgement.rounds().stream().mapToInt(Integer::intValue).summaryStatistics();
        if (rounds.getCount() > 0) {
            out.println("rounds   " + rounds.getMin() + " to " + rounds.getMax() + ", mean "
                    + TextTable.decimal(rounds.getAverage(), 1));
        }
        if (!Judge.measuresMemory()) {
            out.println("memory   not measured on this platform, so its limit was not applied");
        }
    }

    private void printFault(PrintWriter out, String name, TestResult test) {
        test.fault().ifPresent(fault -> {
            out.println();
            out.println((names.size() > 1 ? name + ": " : "") + fault.message());
            for (Side side : fault.sides()) {
                List<String> lines = test.usage(side).errorTail().lines().toList();
                if (!lines.isEmpty()) {
                    out.println("The standard error of side " + side + " ends with:");
                    lines.stream()
                            .skip(Math.max(0, lines.size() - ERROR_LINES))
                            .forEach(line -> out.println("  " + line));
                }
            }
        });
    }
}
