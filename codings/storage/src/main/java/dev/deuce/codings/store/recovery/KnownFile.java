package dev.deuce.codings.store.recovery;

import dev.deuce.codings.store.format.BlockPool;
import dev.deuce.codings.store.format.StoredFile;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** The blocks of one file that have been found so far. */
public final class KnownFile {
    static final int ID_DIGITS = 6;

    /** Without a header nobody knows how many blocks lack, so it is sought again after so many more in a hundred. */
    private static final int RECHECK_PERCENT = 2;

    final Placement placement;
    private final Reading first;
    private final BlockPool pool;
    private long flawless;
    private long rebuilt;
    // Both are known only until the next block comes.
    private @Nullable StoredFile stored;
    private @Nullable Boolean restorable;
    private long blocksWorthACheck;

    KnownFile(Reading like) {
        first = like;
        placement = like.placement();
        pool = like.emptyPool();
    }

    /** Writes an identity as users see it. */
    public static String idText(int id) {
        return HexFormat.of().toHexDigits(id, ID_DIGITS);
    }

    /** Returns its blocks in order. */
    public StoredFile stored() {
        if (stored == null) {
            stored = pool.file();
        }
        return stored;
    }

    /** Counts its different blocks. */
    public long blocks() {
        return pool.blocks();
    }

    /** Counts its flawless reads, copies included. */
    public long flawless() {
        return flawless;
    }

    /** Tries it, since only the digest can tell. */
    public boolean isRestorable() {
        if (restorable == null) {
            boolean hasHeader = stored().summary().isPresent();
            long lacking = lacking();
            blocksWorthACheck = blocks() + (hasHeader ? lacking : blocks() * RECHECK_PERCENT / 100);
            try {
                restorable = hasHeader && lacking == 0 && stored().restore(OutputStream.nullOutputStream());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return restorable;
    }

    /** Does the same, but says no at once while too few blocks have come since the last try. */
    boolean hasBecomeRestorable() {
        return blocks() >= blocksWorthACheck && isRestorable();
    }

    /** Returns the least number of further blocks that it needs, as far as is known. */
    long lacking() {
        return stored().summary().isPresent() ? stored().losses().lacking() : 0;
    }

    boolean hasId(String id) {
        return first.hasId(id);
    }

    long rebuilt() {
        return rebuilt;
    }

    void addFlawless(Reading block) {
        flawless++;
        add(block);
    }

    /** Takes a block that was found by search, and tells whether it is new. */
    boolean addRebuilt(Reading block) {
        long before = blocks();
        add(block);
        rebuilt += blocks() > before ? 1 : 0;
        return blocks() > before;
    }

    private void add(Reading block) {
        block.addTo(pool);
        stored = null;
        restorable = null;
    }
}
