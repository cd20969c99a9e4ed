package dev.deuce.simulator.results;

import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Noise;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.audit.TailProbability;
import dev.deuce.simulator.audit.TailResult;
import dev.deuce.simulator.audit.WorstCase;
import dev.deuce.simulator.audit.conformance.CheckResult;
import dev.deuce.simulator.audit.conformance.ConformanceReport;
import dev.deuce.simulator.audit.conformance.Counterexample;
import dev.deuce.simulator.audit.conformance.NoiseSummary;
import dev.deuce.simulator.internal.NoiseDescription;
import dev.deuce.simulator.internal.RerunCommand;
import dev.deuce.simulator.internal.document.Json;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The JSON and CSV of the commands that examine one coding. */
final class AuditData {
    private record CheckJson(
            String name,
            String status,
            long cases,
            String detail,
            @Nullable InputsJson counterexample) {}

    private record InputsJson(
            String rule,
            String message,
            String a,
            String b,
            Object moves,
            @Nullable Long noiseSeed,
            @Nullable String replay) {}

    private record NoiseJson(long exchanges, long wrongMessages, long undecoded) {}

    private AuditData() {}

    static ResultData check(
            ConformanceReport report,
            String channel,
            Lengths lengths,
            Whitening whitening,
            long seed,
            OptionalLong roundCap,
            Function<Counterexample, String> replay) {
        Noise noise = report.underNoise().map(NoiseSummary::noise).orElse(SymmetricNoise.NONE);
        List<CheckJson> checks = new ArrayList<>();
        List<Object> rows = new ArrayList<>();
        for (CheckResult result : report.checks()) {
            Optional<InputsJson> inputs =
                    result.counterexample().map(found -> inputs(found, replay.apply(found), noise));
            CheckJson check = new CheckJson(
                    result.check().label(),
                    result.status().label(),
                    result.cases(),
                    result.detail(),
                    inputs.orElse(null));
            Map<String, @Nullable Object> row = Json.fields(check);
            row.put("coding", report.coding());
            inputs.map(Json::fields).ifPresent(row::putAll);
            checks.add(check);
            rows.add(row);
        }
        Map<String, @Nullable Object> fields = heading(report.coding(), channel, lengths);
        fields.put("key", Json.orNull(whitening.key()));
        fields.put("seed", seed);
        fields.put("roundCap", Json.orNull(roundCap));
        fields.putAll(NoiseDescription.of(noise).fields());
        fields.put(
                "underNoise",
                report.underNoise()
                        .map(counts -> new NoiseJson(counts.exchanges(), counts.wrongMessages(), counts.undecoded()))
                        .orElse(null));
        fields.put("passed", report.passed());
        fields.put("checks", checks);
        return new JsonAndCsv(fields, List.of("coding", "name", "status", "cases", "detail", "a", "b", "replay"), rows);
    }

    static ResultData worstCase(WorstCase worst, String coding, String channel, Whitening whitening, long seed) {
        Map<String, @Nullable Object> fields = heading(coding, channel, Lengths.of(worst.a(), worst.b()));
        fields.put("key", Json.orNull(whitening.key()));
        fields.put("seed", seed);
        fields.put("rounds", worst.rounds());
        fields.put("exact", worst.exact());
        fields.put("method", worst.method().label());
        fields.put("effort", worst.effort());
        fields.put("guarantee", Json.orNull(worst.guarantee()));
        fields.put("finding", worst.finding().orElse(null));
        fields.put("a", worst.a().toString());
        fields.put("b", worst.b().toString());
        fields.put("guaranteeClaimed", worst.claimed());
        return withOneRow(fields);
    }

    static ResultData tail(TailResult tail, String coding, String channel, Lengths lengths, long target, long seed) {
        Optional<TailResult.Sampling> sampling = tail.sampling();
        Map<String, @Nullable Object> fields = heading(coding, channel, lengths);
        fields.put("target", target);
        fields.put("seed", seed);
        fields.put("method", tail.method().label());
        fields.put("probability", tail.probability().value());
        fields.put("ci", List.of(tail.low().value(), tail.high().value()));
        fields.put("log10Probability", log10(tail.probability()));
        fields.put("log10Ci", Arrays.asList(log10(tail.low()), log10(tail.high())));
        fields.put("samples", sampling.map(TailResult.Sampling::samples).orElse(null));
        fields.put("hits", sampling.map(TailResult.Sampling::hits).orElse(null));
        fields.put(
                "effectiveSampleSize",
                sampling.map(TailResult.Sampling::effectiveSize).orElse(null));
        fields.put("tilt", sampling.map(TailResult.Sampling::tilt).orElse(null));
        fields.put("trusted", tail.trusted());
        fields.put("warnings", tail.warnings());
        fields.put("claimedGuarantee", Json.orNull(tail.claim()));
        return withOneRow(fields);
    }

    private static Map<String, @Nullable Object> heading(String coding, String channel, Lengths lengths) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("coding", coding);
        fields.put("channel", channel);
        fields.put("bits", List.of(lengths.a(), lengths.b()));
        return fields;
    }

    /** In the row, a pair takes two columns and the warnings take one. */
    private static ResultData withOneRow(Map<String, @Nullable Object> fields) {
        Map<String, @Nullable Object> row = new LinkedHashMap<>();
        fields.forEach((key, value) -> {
            if (!(value instanceof List<?> items)) {
                row.put(key, value);
            } else if (key.equals("warnings")) {
                row.put(key, items.stream().map(String::valueOf).collect(Collectors.joining(". ")));
            } else {
                row.put(key + (key.equals("bits") ? "A" : "Low"), items.get(0));
                row.put(key + (key.equals("bits") ? "B" : "High"), items.get(1));
            }
        });
        return new JsonAndCsv(fields, List.copyOf(row.keySet()), List.of(row));
    }

    private static InputsJson inputs(Counterexample found, String noiselessReplay, Noise noise) {
        return new InputsJson(
                found.rule().label(),
                found.message(),
                found.a().toString(),
                found.b().toString(),
                found.moves(),
                Json.orNull(found.noiseSeed()),
                RerunCommand.seededNoise(noise, found.noiseSeed())
                        .map(noiselessReplay::concat)
                        .orElse(null));
    }

    private static @Nullable Double log10(TailProbability probability) {
        return Double.isFinite(probability.log10()) ? probability.log10() : null;
    }
}
