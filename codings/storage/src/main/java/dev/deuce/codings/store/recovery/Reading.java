package dev.deuce.codings.store.recovery;

import dev.deuce.codings.store.format.BlockPool;
import dev.deuce.codings.store.format.Frame;
import dev.deuce.codings.store.format.FramePool;
import dev.deuce.codings.store.format1.PayloadPool;
import dev.deuce.codings.store.format1.TaggedBlock;
import dev.deuce.core.coding.Bits;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A block that some symbols spell. Nothing in a block says which format it has, and a damaged one has a random key. */
sealed interface Reading {
    /** Returns what all blocks of its file share: the format, their size and the identity. */
    long key();

    Placement placement();

    Bits bits();

    BlockPool emptyPool();

    /** The pool must be that of a reading with the same key. */
    void addTo(BlockPool pool);

    /** Returns the reading whose key is known, or else adds all that are possible to a list and returns null. */
    static @Nullable Reading of(
            String symbols, Placement placement, Setting setting, KnownFiles files, List<Reading> unknown) {
        Bits bits = setting.tables().get(placement.table()).read(symbols);
        if (bits == null) {
            return null;
        }
        Frame frame = placement.table() == 0 ? Frame.of(bits) : null;
        Reading current = frame == null ? null : new OfFormat2(placement, bits, frame);
        if (current != null && files.knows(current)) {
            return current;
        }
        TaggedBlock block = TaggedBlock.read(bits);
        Reading older = block == null ? null : new OfFormat1(placement, bits, block);
        if (older != null && files.knows(older)) {
            return older;
        }
        for (Reading reading : Arrays.asList(current, older)) {
            if (reading != null) {
                unknown.add(reading);
            }
        }
        return null;
    }

    /** Tells whether it is of the file with an identity, as users write it. */
    default boolean hasId(String id) {
        return id.length() == KnownFile.ID_DIGITS
                && id.chars().allMatch(HexFormat::isHexDigit)
                && HexFormat.fromHexDigits(id) == (key() & ((1 << (4 * KnownFile.ID_DIGITS)) - 1));
    }

    record OfFormat2(Placement placement, Bits bits, Frame frame) implements Reading {
        @Override
        public long key() {
            return frame.key();
        }

        @Override
        public BlockPool emptyPool() {
            return new FramePool(frame);
        }

        @Override
        public void addTo(BlockPool pool) {
            ((FramePool) pool).add(frame);
        }
    }

    record OfFormat1(Placement placement, Bits bits, TaggedBlock block) implements Reading {
        @Override
        public long key() {
            return Long.MIN_VALUE | block.key();
        }

        @Override
        public BlockPool emptyPool() {
            return new PayloadPool(block);
        }

        @Override
        public void addTo(BlockPool pool) {
            ((PayloadPool) pool).add(block);
        }
    }
}
