package dev.deuce.simulator.sweep;

import dev.deuce.simulator.plugin.guard.Watchdog;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What all cells of a sweep share. A folder refuses a later run that differs in what is {@link #kept}.
 *
 * @param seed the folder's own seed: the first of the grid with which it was made
 * @param seedsListed whether the file gives a list of seeds, which need not hold the folder's own
 * @param chosenTarget the target, if the file gives one
 * @param roundCap the round cap, if the file gives one
 * @param pluginTimeout the seconds for one call into a plug-in; null for the default
 */
record SweepSettings(
        long seed,
        boolean seedsListed,
        StoppingRule stopping,
        OptionalLong chosenTarget,
        OptionalLong roundCap,
        @Nullable Double pluginTimeout) {
    private static final long DEFAULT_TARGET = 5000;

    long target() {
        return chosenTarget.orElse(DEFAULT_TARGET);
    }

    SweepSettings withSeed(long other) {
        return new SweepSettings(other, seedsListed, stopping, chosenTarget, roundCap, pluginTimeout);
    }

    Duration patience() {
        return pluginTimeout == null ? Watchdog.DEFAULT_PATIENCE : Duration.ofMillis(Math.round(pluginTimeout * 1000));
    }

    /** Returns the settings that a folder keeps, by their keys in a sweep file. */
    Map<String, String> kept() {
        Map<String, String> kept = new TreeMap<>(Map.of(
                "seed",
                Long.toString(seed),
                "trials",
                Long.toString(stopping.most()),
                "target",
                Long.toString(target())));
        stopping.precision().ifPresent(precision -> kept.put("precision", plain(precision)));
        stopping.minFailures().ifPresent(failures -> kept.put("minFailures", Long.toString(failures)));
        return kept;
    }

    /** Twelve digits, since JDKs differ in the last one that they print. */
    static String plain(double number) {
        return new BigDecimal(number)
                .round(new MathContext(12))
                .stripTrailingZeros()
                .toPlainString();
    }
}
