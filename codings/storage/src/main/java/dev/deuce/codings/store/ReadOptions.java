package dev.deuce.codings.store;

import dev.deuce.codings.interval.MaxentropicTable;
import dev.deuce.codings.store.cluster.ReadAlphabet;
import dev.deuce.codings.store.reads.ReadProgress;
import dev.deuce.codings.store.recovery.Setting;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * What {@link StorageCode#collect} may be told about a pool. Start from {@link #DEFAULT}.
 *
 * @param flanks the flanks of the strands; a read may have them, or have been trimmed
 * @param block the length of a block, which like the repair is only needed when the reads are few and poor
 * @param repair the percentage of spread parity that the blocks were encoded with
 * @param file the identity of the only file that is needed; the search ends once that can be restored
 * @param progress is told how far the clustering and the search are
 */
public record ReadOptions(
        Optional<Flanks> flanks,
        OptionalInt block,
        OptionalDouble repair,
        Optional<String> file,
        ReadProgress progress) {
    /** No flanks, no hints, and all files. */
    public static final ReadOptions DEFAULT = new ReadOptions(
            Optional.empty(), OptionalInt.empty(), OptionalDouble.empty(), Optional.empty(), (pass, done, total) -> {});

    /** Refuses a length or a repair that no block has. */
    public ReadOptions {
        BlockRequest.checkLength(block.orElse(1));
        BlockRequest.checkRepair(repair.orElse(0));
        file = file.map(String::strip);
    }

    /** Returns these options with flanks. */
    public ReadOptions withFlanks(Flanks flanks) {
        return new ReadOptions(Optional.of(flanks), block, repair, file, progress);
    }

    /** Returns these options with the length and the repair that the blocks were encoded with. */
    public ReadOptions withBlocks(int length, double repair) {
        return new ReadOptions(flanks, OptionalInt.of(length), OptionalDouble.of(repair), file, progress);
    }

    /** Returns these options for one file. */
    public ReadOptions withFile(String id) {
        return new ReadOptions(flanks, block, repair, Optional.of(id), progress);
    }

    /** Returns these options with a listener. */
    public ReadOptions withProgress(ReadProgress progress) {
        return new ReadOptions(flanks, block, repair, file, progress);
    }

    Setting setting(List<MaxentropicTable> tables, ReadAlphabet alphabet) {
        return new Setting(
                tables,
                alphabet,
                flanks.map(ends -> ends.cutter(alphabet)),
                block,
                repair.orElse(StorageCode.DEFAULT_REPAIR),
                repair.isPresent(),
                file,
                progress);
    }
}
