package dev.deuce.simulator.cli.store;

import dev.deuce.codings.store.Decoded;
import dev.deuce.codings.store.reads.ErrorRates;
import dev.deuce.codings.store.reads.ReadReport;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code deuce decode} found, by the keys of the JSON. */
record DecodeSummary(
        String channel,
        boolean restored,
        @Nullable String reason,
        long bytes,
        long blocks,
        long damaged,
        long missing,
        long repaired,
        long reads,
        long flawless,
        long clusters,
        long rebuilt,
        @Nullable ErrorRates errorRates,
        List<Long> missingBlocks,
        List<String> warnings) {
    static final List<String> COLUMNS =
            List.of(("restored bytes blocks damaged missing repaired reads flawless clusters rebuilt"
                            + " sub=errorRates.sub del=errorRates.del ins=errorRates.ins")
                    .split(" ", -1));

    /** The reason is null if the file was restored. */
    static DecodeSummary of(String channel, Decoded found, @Nullable String reason, List<String> damage) {
        ReadReport reads = found.reads();
        return new DecodeSummary(
                channel,
                reason == null,
                reason,
                found.bytes(),
                found.blocks(),
                found.damaged(),
                found.missing(),
                found.repaired(),
                reads.reads(),
                reads.flawless(),
                reads.clusters(),
                reads.rebuilt(),
                reads.errorRates().orElse(null),
                found.missingBlocks(),
                Stream.concat(damage.stream(), found.warnings().stream()).toList());
    }

    /** A failure is told on standard error instead. */
    void print(PrintWriter table) {
        if (!restored) {
            return;
        }
        table.println("Restored " + bytes + " bytes, which match their digest.");
        if (blocks > 1 || damaged > 0) {
            table.println("Reads: " + reads + ", flawless: " + flawless
                    + (clusters == 0 ? "" : ", clusters of the others: " + clusters) + ".");
            table.println("Blocks: " + blocks + ", found by search: " + rebuilt + ", missing: " + missing
                    + ", repaired: " + repaired + ".");
        }
        if (errorRates != null && errorRates.total() > 0) {
            table.println("Errors, estimated: " + errorRates.inPercent() + ".");
        }
    }
}
