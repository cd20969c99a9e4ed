package dev.deuce.simulator.results.saved;

import dev.deuce.core.channel.DirectionalNoise;
import dev.deuce.core.channel.Noise;
import dev.deuce.core.channel.Side;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.simulator.io.document.Json;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A noise as the output records it. The components are the keys of JSON and the columns of CSV.
 *
 * @param noise the chance that a move is misheard, which is the mean of the two directions
 * @param customNoise the name of an embedder's own noise, whose levels are unknown and so null
 */
public record NoiseDescription(
        @Nullable Double noise,
        @Nullable Double noiseFromA,
        @Nullable Double noiseFromB,
        @Nullable String customNoise) {
    /** The columns besides {@code noise}. */
    public static final List<String> DETAILS = List.of("noiseFromA", "noiseFromB", "customNoise");

    public static NoiseDescription of(Noise noise) {
        if (noise instanceof SymmetricNoise both) {
            return of(both.probability(), both.probability());
        }
        if (noise instanceof DirectionalNoise each) {
            return of(each.fromA(), each.fromB());
        }
        if (!noise.present()) {
            return of(0, 0);
        }
        // Object's own toString differs from run to run, and the same results must give the same bytes.
        String name = noise.toString();
        boolean unnamed = name.startsWith(noise.getClass().getName() + "@");
        return new NoiseDescription(null, null, null, unnamed ? "unnamed" : name);
    }

    private static NoiseDescription of(double fromA, double fromB) {
        return new NoiseDescription((fromA + fromB) / 2, fromA, fromB, null);
    }

    /** Returns the noise with these levels. Equal ones are a single level, however they were written. */
    public static Noise levels(double fromA, double fromB) {
        return fromA == fromB ? new SymmetricNoise(fromA) : new DirectionalNoise(fromA, fromB);
    }

    /**
     * Returns the noise of a saved file. Version 0.1 wrote only {@code noise}.
     *
     * @throws IllegalArgumentException if the levels are out of range or contradict each other
     */
    public Noise toNoise() {
        if (customNoise != null) {
            return new Unavailable(customNoise);
        }
        double mean = new SymmetricNoise(Objects.requireNonNullElse(noise, 0.0)).probability();
        double fromA = Objects.requireNonNullElse(noiseFromA, mean);
        double fromB = Objects.requireNonNullElse(noiseFromB, mean);
        if (Math.abs((fromA + fromB) / 2 - mean) > 1e-9 * mean) {
            throw new IllegalArgumentException("'noise' must be the mean of 'noiseFromA' and 'noiseFromB'");
        }
        return levels(fromA, fromB);
    }

    public Map<String, @Nullable Object> fields() {
        return Json.fields(this);
    }

    /** Returns the value of {@code --noise}, in digits that read back as the same numbers. A custom noise has none. */
    public Optional<String> option() {
        if (noiseFromA == null || noiseFromB == null) {
            return Optional.empty();
        }
        return Optional.of(plain(noiseFromA) + (noiseFromA.equals(noiseFromB) ? "" : ":" + plain(noiseFromB)));
    }

    /** Returns the words that follow "noise" in a heading. */
    @Override
    public String toString() {
        return option().orElse("custom (" + customNoise + ")");
    }

    private static String plain(double level) {
        return BigDecimal.valueOf(level).stripTrailingZeros().toPlainString();
    }

    /** Stands for a custom noise in results that were read from a file. */
    private record Unavailable(String name) implements Noise {
        @Override
        public IntUnaryOperator hearing(Side sender, int moves, LongSupplier random) {
            throw new UnsupportedOperationException(
                    "only the name of the noise '" + name + "' was saved; give the noise itself to withNoise");
        }

        @Override
        public String toString() {
            return name;
        }
    }
}
