package dev.deuce.simulator.results.saved;

import dev.deuce.core.channel.BurstNoise;
import dev.deuce.core.channel.DirectionalNoise;
import dev.deuce.core.channel.ErasureNoise;
import dev.deuce.core.channel.Noise;
import dev.deuce.core.channel.NoiseModel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.channel.TableNoise;
import dev.deuce.simulator.io.document.Json;
import dev.deuce.simulator.io.document.NoiseTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A noise as the output records it. The components are the keys of JSON, and all but the last are columns of CSV.
 *
 * @param noise the share of moves that are misheard in the long run, which is the mean of the two directions
 * @param customNoise the name of an embedder's own noise, whose levels are unknown and so null
 * @param noiseModel the short form or the name of a model that is more than its levels
 * @param noiseTables a model that has no short form, as a noise file has it
 */
public record NoiseDescription(
        @Nullable Double noise,
        @Nullable Double noiseFromA,
        @Nullable Double noiseFromB,
        @Nullable String customNoise,
        @Nullable String noiseModel,
        @Nullable Map<String, Object> noiseTables) {
    public static NoiseDescription of(Noise noise) {
        if (noise instanceof SymmetricNoise both) {
            return ofLevels(both.probability(), both.probability());
        }
        if (noise instanceof DirectionalNoise each) {
            return ofLevels(each.fromA(), each.fromB());
        }
        if (noise instanceof ErasureNoise erasure) {
            return ofModel(erasure, erasure.rate(), null);
        }
        if (noise instanceof BurstNoise burst) {
            return ofModel(burst, burst.rate(), null);
        }
        if (noise instanceof TableNoise table) {
            // The last digits of a limit are rounding errors.
            BigDecimal misheard =
                    new BigDecimal(table.link(Side.A, table.moves()).misheard(), MathContext.DECIMAL32);
            return ofModel(table, misheard.doubleValue(), NoiseTree.describe(table));
        }
        if (!noise.present()) {
            return ofLevels(0, 0);
        }
        // Object's own toString differs from run to run, and the same results must give the same bytes.
        String name = noise.toString();
        boolean unnamed = name.startsWith(noise.getClass().getName() + "@");
        return new NoiseDescription(null, null, null, unnamed ? "unnamed" : name, null, null);
    }

    private static NoiseDescription ofLevels(double fromA, double fromB) {
        return new NoiseDescription((fromA + fromB) / 2, fromA, fromB, null, null, null);
    }

    private static NoiseDescription ofModel(NoiseModel model, double misheard, @Nullable Map<String, Object> tables) {
        return new NoiseDescription(misheard, misheard, misheard, null, model.toString(), tables);
    }

    /**
     * Returns the noise of a saved file, unless it has tables. Version 0.1 wrote only {@code noise}.
     *
     * @throws IllegalArgumentException if the levels are out of range or contradict each other
     */
    public Noise toNoise() {
        if (customNoise != null) {
            return new Unavailable(customNoise);
        }
        if (noiseModel != null) {
            return NoiseModel.named(noiseModel);
        }
        double mean = new SymmetricNoise(Objects.requireNonNullElse(noise, 0.0)).probability();
        double fromA = Objects.requireNonNullElse(noiseFromA, mean);
        double fromB = Objects.requireNonNullElse(noiseFromB, mean);
        if (Math.abs((fromA + fromB) / 2 - mean) > 1e-9 * mean) {
            throw new IllegalArgumentException("'noise' must be the mean of 'noiseFromA' and 'noiseFromB'");
        }
        return DirectionalNoise.of(fromA, fromB);
    }

    public Map<String, @Nullable Object> fields() {
        return Json.fields(this);
    }

    /** Returns the value of {@code --noise}, which needs no file and reads back as the same noise. A custom noise has none. */
    public Optional<String> option() {
        if (noiseTables == null) {
            return customNoise == null ? Optional.of(toNoise().toString()) : Optional.empty();
        }
        try {
            return Optional.of(Json.portable(noiseTables));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the words that follow "noise" in a heading. */
    @Override
    public String toString() {
        return noiseModel != null ? noiseModel : option().orElse("custom (" + customNoise + ")");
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
