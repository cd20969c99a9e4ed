package dev.deuce.simulator.cli.audit;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.deuce.simulator.audit.conformance.CheckResult;
import dev.deuce.simulator.audit.conformance.ConformanceReport;
import dev.deuce.simulator.audit.conformance.Counterexample;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.io.document.Json;
import dev.deuce.simulator.results.saved.NoiseDescription;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The result of {@code deuce check}, key for key. */
record CheckJson(
        String coding,
        String channel,
        List<Integer> bits,
        @Nullable Long key,
        long seed,
        @Nullable Long roundCap,
        @JsonUnwrapped NoiseDescription noise,
        @Nullable Counts underNoise,
        boolean passed,
        List<Entry> checks) {
    static final List<String> COLUMNS = List.of("coding", "name", "status", "cases", "detail", "a", "b", "replay");

    record Counts(long exchanges, long wrongMessages, long undecoded) {}

    record Entry(
            String name,
            String status,
            long cases,
            String detail,
            @Nullable Example counterexample) {}

    record Example(
            String rule,
            String message,
            String a,
            String b,
            List<List<String>> moves,
            @Nullable Long noiseSeed,
            String replay) {}

    static CheckJson of(
            ConformanceReport report, String channel, Settings settings, Function<Counterexample, String> replay) {
        return new CheckJson(
                report.coding(),
                channel,
                List.of(settings.lengths().a(), settings.lengths().b()),
                Json.orNull(settings.whitening().orElseThrow().key()),
                settings.seed(),
                Json.orNull(settings.roundCap()),
                NoiseDescription.of(settings.noise()),
                report.underNoise()
                        .map(all -> new Counts(all.exchanges(), all.wrongMessages(), all.undecoded()))
                        .orElse(null),
                report.passed(),
                report.checks().stream().map(result -> entry(result, replay)).toList());
    }

    Stream<List<?>> rows() {
        return checks.stream().map(check -> {
            Optional<Example> found = Optional.ofNullable(check.counterexample);
            return Arrays.asList(
                    coding,
                    check.name,
                    check.status,
                    check.cases,
                    check.detail,
                    found.map(Example::a).orElse(null),
                    found.map(Example::b).orElse(null),
                    found.map(Example::replay).orElse(null));
        });
    }

    private static Entry entry(CheckResult result, Function<Counterexample, String> replay) {
        Optional<Example> example = result.counterexample()
                .map(found -> new Example(
                        found.rule().label(),
                        found.message(),
                        found.a().toString(),
                        found.b().toString(),
                        found.moves(),
                        Json.orNull(found.noiseSeed()),
                        replay.apply(found)));
        return new Entry(
                result.check().label(), result.status().label(), result.cases(), result.detail(), example.orElse(null));
    }
}
