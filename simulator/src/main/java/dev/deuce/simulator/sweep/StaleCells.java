package dev.deuce.simulator.sweep;

import dev.deuce.codings.Codings;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.spec.Spec;
import dev.deuce.simulator.results.saved.Release;
import java.util.Optional;

/** Finds the saved cells that today's coding of the same name would play otherwise. */
final class StaleCells {
    private StaleCells() {}

    /** Returns the cell as it is if its file may be used, or else with another file, so that the stale one is kept. */
    static Cell current(Cell cell, SavedCell saved) {
        if (!saved.comparison().errors().isEmpty() || sameCode(cell, saved)) {
            return cell;
        }
        boolean played = !saved.comparison().results().rows().isEmpty();
        try {
            Optional<String> fingerprint = PreparedCell.of(cell).fingerprint();
            return played && sameMoves(cell, saved, fingerprint) ? cell : cell.playedBy(fingerprint.orElse("unknown"));
        } catch (DeclinedException e) {
            return played ? cell.playedBy("declined") : cell;
        } catch (RuntimeException e) {
            // The run of the cell meets this again, and records it.
            return cell.playedBy("broken");
        }
    }

    /** Preparing can take minutes, and is spared where the code is the same: a plug-in's digest names the cell's file. */
    private static boolean sameCode(Cell cell, SavedCell saved) {
        GridCoding coding = cell.coding();
        return saved.comparison().origin().version().equals(Release.VERSION)
                && (coding.plugin().isPresent() || Codings.isBuiltIn(coding.coding()));
    }

    private static boolean sameMoves(Cell cell, SavedCell saved, Optional<String> fingerprint) {
        if (saved.fingerprint().isPresent()) {
            return saved.fingerprint().equals(fingerprint);
        }
        // Version 0.1 saved no fingerprints. Of its codings only arithmetic has changed, on channels that are not built
        // in.
        return Channels.isBuiltIn(cell.channel().rules())
                || !Spec.parse(cell.coding().name()).name().equals("arithmetic");
    }
}
