package dev.deuce.simulator.sweep;

import dev.deuce.simulator.match.Watchdog;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What all cells of a sweep share. A folder refuses a later run that differs in any but the timeout.
 *
 * @param pluginTimeout the seconds for one call into a plug-in; null for the default
 */
record SweepSettings(
        long seed,
        StoppingRule stopping,
        long target,
        @Nullable Double pluginTimeout) {
    SweepSettings withPatience(Duration patience) {
        SweepSettings other = new SweepSettings(seed, stopping, target, (double) patience.toMillis() / 1000);
        // The watchdog checks the range.
        other.newWatchdog();
        return other;
    }

    Watchdog newWatchdog() {
        return new Watchdog(
                pluginTimeout == null
                        ? Watchdog.DEFAULT_PATIENCE
                        : Duration.ofMillis(Math.round(pluginTimeout * 1000)));
    }

    /** Returns the settings that a folder keeps, by their keys in a sweep file. */
    Map<String, String> kept() {
        Map<String, String> kept = new TreeMap<>(Map.of(
                "seed",
                Long.toString(seed),
                "trials",
                Long.toString(stopping.most()),
                "target",
                Long.toString(target)));
        stopping.precision().ifPresent(precision -> kept.put("precision", plain(precision)));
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
