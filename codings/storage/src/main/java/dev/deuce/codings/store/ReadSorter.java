package dev.deuce.codings.store;

import dev.deuce.codings.store.format.BlockPool;
import dev.deuce.codings.store.format.Frame;
import dev.deuce.codings.store.format.FramePool;
import dev.deuce.codings.store.format.MaxentropicTable;
import dev.deuce.codings.store.format1.PayloadPool;
import dev.deuce.codings.store.format1.TaggedBlock;
import dev.deuce.core.coding.Bits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Sorts reads into a pool for each file, of either format. It reads their symbols on all cores. */
final class ReadSorter {
    private static final int FIRST_BATCH = 1 << 6;
    private static final int MOST_BATCH_READS = 1 << 14;

    /** What a read could be. Nothing in a block says which format it has, so it is tried as each. */
    private record Readings(List<Frame> frames, List<TaggedBlock> older) {}

    private final List<MaxentropicTable> tables;
    private final Function<String, List<String>> possibleBlocks;
    private final PoolIndex<FramePool> current = new PoolIndex<>();
    private final PoolIndex<PayloadPool> older = new PoolIndex<>();
    private long reads;
    private long spellingABlock;

    /** The first table is today's. Any other has only ever written format 1. */
    ReadSorter(List<MaxentropicTable> tables, Function<String, List<String>> possibleBlocks) {
        this.tables = tables;
        this.possibleBlocks = possibleBlocks;
    }

    ReadSorter addAll(StorageCode.Reads source) throws IOException {
        List<String> batch = new ArrayList<>();
        long symbols = 0;
        for (String read; (read = source.next()) != null; ) {
            batch.add(read);
            symbols += read.length();
            // The first batches are small, since a read of a file that is known by then is tried only as that.
            if (symbols >= StorageCode.BATCH_SYMBOLS
                    || batch.size() >= Math.min(MOST_BATCH_READS, FIRST_BATCH + reads)) {
                addBatch(batch);
                batch.clear();
                symbols = 0;
            }
        }
        addBatch(batch);
        return this;
    }

    long reads() {
        return reads;
    }

    /** The reads that keep the constraint and are long enough for a block. */
    long spellingABlock() {
        return spellingABlock;
    }

    Stream<BlockPool> pools() {
        return Stream.concat(current.pools(), older.pools());
    }

    private void addBatch(List<String> batch) {
        reads += batch.size();
        for (Readings read : batch.parallelStream().map(this::readings).toList()) {
            spellingABlock += read.frames().isEmpty() && read.older().isEmpty() ? 0 : 1;
            read.frames()
                    .forEach(frame -> current.add(frame.key(), () -> new FramePool(frame), pool -> pool.add(frame)));
            read.older()
                    .forEach(block -> older.add(block.key(), () -> new PayloadPool(block), pool -> pool.add(block)));
        }
    }

    private Readings readings(String read) {
        Readings possible = new Readings(new ArrayList<>(0), new ArrayList<>(0));
        for (String symbols : possibleBlocks.apply(read)) {
            for (int i = 0; i < tables.size() && symbols.length() <= StorageCode.MAX_BLOCK_LENGTH; i++) {
                Bits bits = tables.get(i).read(symbols);
                Frame frame = i == 0 && bits != null ? Frame.of(bits) : null;
                if (frame != null && current.isFile(frame.key())) {
                    return new Readings(List.of(frame), List.of());
                }
                TaggedBlock block = bits == null ? null : TaggedBlock.read(bits);
                if (block != null && older.isFile(block.key())) {
                    return new Readings(List.of(), List.of(block));
                }
                Stream.ofNullable(frame).forEach(possible.frames()::add);
                Stream.ofNullable(block).forEach(possible.older()::add);
            }
        }
        return possible;
    }
}
