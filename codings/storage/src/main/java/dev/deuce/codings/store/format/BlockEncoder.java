package dev.deuce.codings.store.format;

import dev.deuce.codings.store.erasure.ReedSolomon;
import dev.deuce.core.coding.Bits;
import java.io.IOException;
import java.io.InputStream;
import java.util.BitSet;
import java.util.stream.Stream;

/** A file with its parity, in memory, from which any block can be made. */
public final class BlockEncoder {
    private final BlockLayout layout;
    private final int id;
    private final byte[][] groups;

    /** Reads the file that a layout was chosen for, and refuses it if it has changed since. */
    public BlockEncoder(BlockLayout layout, InputStream file) throws IOException {
        this.layout = layout;
        id = layout.id();
        int payload = layout.shape().payloadBytes();
        groups = new byte[layout.groups()][layout.groupBlocks() * payload];
        System.arraycopy(layout.header().toBytes(), 0, groups[0], 0, BlockLayout.HEADER_BYTES);
        FileDigest digest = new FileDigest();
        for (int group = 0; group < groups.length; group++) {
            int start = layout.fileStart(group);
            digest.add(groups[group], start, file.readNBytes(groups[group], start, layout.fileBytes(group)));
        }
        byte[] surplus = file.readNBytes(1);
        digest.add(surplus, 0, surplus.length);
        FileDigest.checkUnchanged(layout.summary(), digest.summary());
        BitSet data = new BitSet();
        data.set(0, layout.data());
        Stream.of(groups)
                .parallel()
                .forEach(payloads -> ReedSolomon.interpolate(payloads, payload, data, layout.groupBlocks()));
    }

    /** Returns the bits of the block with a number, from 1. Any thread may call it. */
    public Bits frame(long number) {
        int group = (int) ((number - 1) % groups.length);
        int place = (int) ((number - 1) / groups.length);
        BlockShape shape = layout.shape();
        return shape.frame(id, BlockLayout.index(group, place), groups[group], place * shape.payloadBytes());
    }
}
