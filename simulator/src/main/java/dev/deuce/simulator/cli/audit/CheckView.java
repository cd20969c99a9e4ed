package dev.deuce.simulator.cli.audit;

import dev.deuce.codings.Whitening;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.audit.conformance.Check;
import dev.deuce.simulator.audit.conformance.CheckResult;
import dev.deuce.simulator.audit.conformance.ConformanceReport;
import dev.deuce.simulator.audit.conformance.Counterexample;
import dev.deuce.simulator.cli.options.CodingOptions;
import dev.deuce.simulator.cli.output.TextTable;
import dev.deuce.simulator.internal.CommandText;
import dev.deuce.simulator.internal.document.Csv;
import dev.deuce.simulator.internal.document.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The result of {@code check} in each format. */
record CheckView(
        ConformanceReport report,
        String channel,
        Lengths lengths,
        Whitening whitening,
        long seed,
        CodingOptions coding) {
    /** A lone exchange, in which both sides share one protocol, may well succeed on inputs that break these rules. */
    private static final Set<Check> BEYOND_ONE_EXCHANGE =
            Set.of(Check.GUARANTEE, Check.DETERMINISM, Check.WALK, Check.ISOLATION, Check.THREADS);

    void printTable(PrintWriter out) {
        OptionalLong key = whitening.key();
        out.println(report.coding() + " on " + channel + ", up to " + lengths + " bits, seed " + seed + ", "
                + (key.isPresent() ? "whitening key " + key.getAsLong() : "no whitening"));
        out.println();
        row(out, "check", "result", "cases", "");
        for (CheckResult result : report.checks()) {
            String status = result.status() == CheckResult.Status.FAILED
                    ? "FAILED"
                    : result.status().label();
            row(out, result.check().label(), status, Long.toString(result.cases()), result.detail());
        }
        for (Counterexample found : report.counterexamples()) {
            out.println();
            found.toString().lines().forEach(out::println);
            out.println("  replay " + command(found));
            if (BEYOND_ONE_EXCHANGE.contains(found.rule())) {
                out.println("         (it plays these inputs, but only check tests this rule)");
            }
        }
        out.println();
        out.println(report.verdict());
    }

    void printJson(PrintWriter out) throws IOException {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("coding", report.coding());
        fields.put("channel", channel);
        fields.put("bits", List.of(lengths.a(), lengths.b()));
        fields.put("key", Json.orNull(whitening.key()));
        fields.put("seed", seed);
        fields.put("passed", report.passed());
        fields.put("checks", report.checks().stream().map(this::fields).toList());
        Json.print(out, fields);
    }

    void printCsv(PrintWriter out) throws IOException {
        Csv csv = new Csv(out, List.of("coding", "name", "status", "cases", "detail", "a", "b", "replay"));
        for (CheckResult result : report.checks()) {
            Optional<Counterexample> found = result.counterexample();
            csv.add(List.of(
                    report.coding(),
                    result.check().label(),
                    result.status().label(),
                    result.cases(),
                    result.detail(),
                    found.map(inputs -> inputs.a().toString()).orElse(""),
                    found.map(inputs -> inputs.b().toString()).orElse(""),
                    found.map(this::command).orElse("")));
        }
    }

    private Map<String, @Nullable Object> fields(CheckResult result) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("name", result.check().label());
        fields.put("status", result.status().label());
        fields.put("cases", result.cases());
        fields.put("detail", result.detail());
        fields.put("counterexample", result.counterexample().map(this::fields).orElse(null));
        return fields;
    }

    private Map<String, Object> fields(Counterexample found) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("rule", found.rule().label());
        fields.put("message", found.message());
        fields.put("a", found.a().toString());
        fields.put("b", found.b().toString());
        fields.put("moves", found.moves());
        fields.put("replay", command(found));
        return fields;
    }

    private String command(Counterexample found) {
        List<String> words = new ArrayList<>(List.of("./deuce", "exchange"));
        coding.jars().forEach(jar -> words.addAll(List.of("--plugin", jar.toString())));
        words.addAll(List.of("--coding", coding.spec(), "--channel", channel));
        whitening
                .key()
                .ifPresentOrElse(
                        key -> words.addAll(List.of("--key", Long.toString(key))), () -> words.add("--no-whitening"));
        words.addAll(List.of("--a", found.a().toString(), "--b", found.b().toString(), "--trace"));
        return words.stream().map(CommandText::quoted).collect(Collectors.joining(" "));
    }

    private static void row(PrintWriter out, String check, String status, String cases, String detail) {
        out.println((TextTable.left(check, 13) + TextTable.left(status, 8) + TextTable.right(cases, 6) + "  " + detail)
                .stripTrailing());
    }
}
