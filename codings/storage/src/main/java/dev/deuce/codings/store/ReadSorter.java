package dev.deuce.codings.store;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Sorts reads into a pool for each file. A damaged read has a random shape, so it stays alone in its pool, and the
 * oldest of those pools are dropped. Memory therefore grows with the files and not with the reads.
 */
final class ReadSorter {
    /** So many different blocks do not share a shape by chance. */
    private static final int BLOCKS_OF_A_FILE = 4;

    private static final int MOST_SMALL_POOLS = 1 << 14;
    private static final int MOST_BATCH_READS = 1 << 14;

    private final MaxentropicTable table;
    private final Map<BlockShape, BlockPool> large = new HashMap<>();
    private final Map<BlockShape, BlockPool> small = new LinkedHashMap<>(16, 0.75f, true);
    private long reads;
    private long spellingABlock;

    ReadSorter(MaxentropicTable table) {
        this.table = table;
    }

    void addAll(StorageCode.Reads source) throws IOException {
        List<String> batch = new ArrayList<>();
        long symbols = 0;
        for (String read; (read = source.next()) != null; ) {
            batch.add(read);
            symbols += read.length();
            if (symbols >= BlockEncoder.BATCH_SYMBOLS || batch.size() == MOST_BATCH_READS) {
                addBatch(batch);
                batch.clear();
                symbols = 0;
            }
        }
        addBatch(batch);
    }

    long reads() {
        return reads;
    }

    /** The reads that keep the constraint and are long enough for a block. */
    long spellingABlock() {
        return spellingABlock;
    }

    /** Returns the pools that are a file's, the one with the most blocks first. */
    List<BlockPool> files() {
        return Stream.concat(
                        large.values().stream(),
                        small.values().stream().filter(pool -> pool.header().isPresent()))
                .sorted(Comparator.comparingLong(BlockPool::blocks)
                        .reversed()
                        .thenComparingInt(pool -> pool.shape().tag()))
                .toList();
    }

    private void addBatch(List<String> batch) {
        reads += batch.size();
        batch.parallelStream()
                .map(read -> Block.read(table, read))
                .filter(Objects::nonNull)
                .toList()
                .forEach(this::add);
    }

    private void add(Block block) {
        spellingABlock++;
        BlockPool pool = large.get(block.shape());
        if (pool != null) {
            pool.add(block);
            return;
        }
        pool = small.computeIfAbsent(block.shape(), BlockPool::new);
        pool.add(block);
        if (pool.blocks() >= BLOCKS_OF_A_FILE) {
            small.remove(block.shape());
            large.put(block.shape(), pool);
        } else if (small.size() > MOST_SMALL_POOLS) {
            small.remove(small.keySet().iterator().next());
        }
    }
}
