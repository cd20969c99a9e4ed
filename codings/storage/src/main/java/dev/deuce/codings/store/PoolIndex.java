package dev.deuce.codings.store;

import dev.deuce.codings.store.format.BlockPool;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The pools of one format, by their keys. A damaged read has a random key, so it stays alone in its pool, and the oldest of
 * those pools are dropped. Memory therefore grows with the files and not with the reads.
 */
final class PoolIndex<P extends BlockPool> {
    /** So many different blocks do not share a key by chance. */
    static final int BLOCKS_OF_A_FILE = 4;

    private static final int MOST_SMALL_POOLS = 1 << 14;

    private final Map<Long, P> large = new HashMap<>();
    private final Map<Long, P> small = new LinkedHashMap<>(16, 0.75f, true);

    /** Many threads may ask, while none adds. */
    boolean isFile(long key) {
        return large.containsKey(key);
    }

    void add(long key, Supplier<P> empty, Consumer<P> addRead) {
        P pool = large.get(key);
        if (pool != null) {
            addRead.accept(pool);
            return;
        }
        pool = small.computeIfAbsent(key, absent -> empty.get());
        addRead.accept(pool);
        if (pool.blocks() >= BLOCKS_OF_A_FILE) {
            small.remove(key);
            large.put(key, pool);
        } else if (small.size() > MOST_SMALL_POOLS) {
            small.remove(small.keySet().iterator().next());
        }
    }

    Stream<P> pools() {
        return Stream.concat(large.values().stream(), small.values().stream());
    }
}
