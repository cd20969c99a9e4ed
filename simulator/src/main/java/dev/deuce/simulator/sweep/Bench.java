package dev.deuce.simulator.sweep;

import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Protocol;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.experiment.Tally;
import dev.deuce.simulator.match.CodingException;
import dev.deuce.simulator.match.Referee;
import dev.deuce.simulator.match.Watchdog;
import java.util.OptionalLong;

/** A cell's coding, prepared. Any number of threads may play batches of its trials. */
record Bench(Settings settings, Referee referee, Protocol protocol, OptionalLong guarantee, Watchdog watchdog) {
    /** Throws {@link DeclinedException} if the coding declines, and {@link CodingException} if it throws or hangs. */
    static Bench prepare(Cell cell) {
        Watchdog watchdog = cell.terms().newWatchdog();
        return watchdog.run(() -> {
            Settings settings = cell.settings();
            Protocol protocol = watchdog.watch(cell.coding().coding()).prepare(settings.channel(), settings.lengths());
            return new Bench(settings, settings.referee(), protocol, protocol.guarantee(), watchdog);
        });
    }

    /** Plays the trials from {@code from} to {@code to - 1}. Throws {@link CodingException} if the coding hangs. */
    Tally play(long from, long to) {
        return watchdog.run(() -> {
            Tally tally = new Tally();
            for (long trial = from; trial < to; trial++) {
                // An interrupt that the coding leaves behind must not reach its next trial.
                Thread.interrupted();
                tally.add(trial, settings.trial(trial).play(referee, protocol));
            }
            return tally;
        });
    }
}
