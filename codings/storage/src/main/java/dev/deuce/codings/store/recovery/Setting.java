package dev.deuce.codings.store.recovery;

import dev.deuce.codings.interval.MaxentropicTable;
import dev.deuce.codings.store.cluster.ReadAlphabet;
import dev.deuce.codings.store.format.BlockLayout;
import dev.deuce.codings.store.reads.ReadProgress;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * What is known before the first read.
 *
 * @param tables today's table, and then any that has only ever written format 1
 * @param block the length of a block, if the user gave it
 * @param repair the percentage of spread parity that the user gave, or else the default
 * @param repairGiven whether it was given
 * @param wanted the identity of the only file that is needed
 */
public record Setting(
        List<MaxentropicTable> tables,
        ReadAlphabet alphabet,
        Optional<FlankCutter> flanks,
        OptionalInt block,
        double repair,
        boolean repairGiven,
        Optional<String> wanted,
        ReadProgress progress) {
    /** Returns the margins that a read may have, the likeliest first. Flanks that Deuce did not add have no spacers. */
    List<Margins> margins() {
        return Stream.concat(flanks.map(FlankCutter::spacers).stream(), Stream.of(Margins.NONE))
                .distinct()
                .toList();
    }

    int expectedRepairBits(int frameBits) {
        return BlockLayout.repairBits(frameBits, repair);
    }
}
