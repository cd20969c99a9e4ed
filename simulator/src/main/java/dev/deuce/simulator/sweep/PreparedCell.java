package dev.deuce.simulator.sweep;

import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.internal.transcript.Protocols;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.plugin.guard.CodingException;
import dev.deuce.simulator.plugin.guard.Watchdog;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * The protocol that plays a cell today.
 *
 * @param watchdog times the calls into it
 * @param fingerprint nothing if the coding fails to give one, which trials do not need
 */
record PreparedCell(Protocol protocol, Watchdog watchdog, OptionalLong guarantee, Optional<String> fingerprint) {
    /** Throws what the coding does, and {@link CodingException} if it hangs. */
    static PreparedCell of(Cell cell) {
        Watchdog watchdog = new Watchdog(cell.shared().patience());
        Protocol protocol = watchdog.run(
                () -> Protocols.prepare(cell.coding().coding(), cell.channel().rules(), cell.lengths(), cell.noise()));
        return new PreparedCell(protocol, watchdog, watchdog.run(protocol::guarantee), fingerprint(protocol, watchdog));
    }

    Results.Row emptyRow(Coding coding, Settings settings) {
        return watchdog.run(() -> Results.Row.of(coding, protocol, settings));
    }

    private static Optional<String> fingerprint(Protocol protocol, Watchdog watchdog) {
        try {
            return Optional.of(watchdog.run(protocol::fingerprint));
        } catch (CodingException e) {
            if (e.stuck().isPresent()) {
                throw e;
            }
            return Optional.empty();
        }
    }
}
