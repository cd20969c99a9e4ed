package dev.deuce.simulator.cli.audit;

import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.audit.TailResult;
import dev.deuce.simulator.io.document.Json;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The result of {@code deuce tail}, key for key. */
record TailJson(
        String coding,
        String channel,
        List<Integer> bits,
        long target,
        long seed,
        String method,
        double probability,
        List<Double> ci,
        @Nullable Double log10Probability,
        List<@Nullable Double> log10Ci,
        @Nullable Integer samples,
        @Nullable Integer hits,
        @Nullable Double effectiveSampleSize,
        @Nullable Double tilt,
        boolean trusted,
        List<String> warnings,
        @Nullable Long claimedGuarantee) {
    static TailJson of(String coding, String channel, Lengths lengths, long target, long seed, TailResult tail) {
        Optional<TailResult.Sampling> sampling = tail.sampling();
        return new TailJson(
                coding,
                channel,
                List.of(lengths.a(), lengths.b()),
                target,
                seed,
                tail.method().label(),
                tail.probability().value(),
                List.of(tail.low().value(), tail.high().value()),
                log10(tail.probability()),
                Arrays.asList(log10(tail.low()), log10(tail.high())),
                sampling.map(TailResult.Sampling::samples).orElse(null),
                sampling.map(TailResult.Sampling::hits).orElse(null),
                sampling.map(TailResult.Sampling::effectiveSize).orElse(null),
                sampling.map(TailResult.Sampling::tilt).orElse(null),
                tail.trusted(),
                tail.warnings(),
                Json.orNull(tail.claim()));
    }

    private static @Nullable Double log10(TailResult.Probability probability) {
        return Double.isFinite(probability.log10()) ? probability.log10() : null;
    }
}
