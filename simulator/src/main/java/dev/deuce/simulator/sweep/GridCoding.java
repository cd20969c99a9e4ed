package dev.deuce.simulator.sweep;

import dev.deuce.core.coding.Coding;
import java.util.Optional;

/**
 * A coding of a grid, without whitening.
 *
 * @param plugin where it comes from; nothing for an installed coding
 */
record GridCoding(Coding coding, Optional<GridPlugin> plugin) {
    String name() {
        return coding.name();
    }
}
