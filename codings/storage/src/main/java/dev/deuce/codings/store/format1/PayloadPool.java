package dev.deuce.codings.store.format1;

import dev.deuce.codings.store.format.BlockPool;
import dev.deuce.codings.store.format.StoredFile;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The payloads of the blocks of one shape, by their indices. Once in millions a damaged read passes its check, so the
 * reads of an index vote (Boyer and Moore, 1981), and a tie counts as no read.
 */
public final class PayloadPool implements BlockPool {
    private static final int PAGE_BYTES = 512;

    private final TagShape shape;
    private final int slotBytes;
    private final int slotsPerPage;
    // A slot is a byte with the lead in votes, and then the payload.
    private final Map<Long, byte[]> pages = new HashMap<>();
    private long blocks;
    private long highestIndex;

    /** Makes an empty pool for blocks like this one. */
    public PayloadPool(TaggedBlock like) {
        shape = like.shape();
        slotBytes = 1 + shape.payloadBytes();
        slotsPerPage = Math.max(1, PAGE_BYTES / slotBytes);
    }

    /** Takes a read. */
    public void add(TaggedBlock block) {
        highestIndex = Math.max(highestIndex, block.index());
        byte[] page = pages.computeIfAbsent(block.index() / slotsPerPage, number -> new byte[slotsPerPage * slotBytes]);
        int slot = slotOf(block.index());
        if (page[slot] == 0) {
            block.copyPayloadTo(page, slot + 1);
            page[slot] = 1;
            blocks++;
        } else if (block.hasPayloadAt(page, slot + 1)) {
            page[slot] = (byte) Math.min(Byte.MAX_VALUE, page[slot] + 1);
        } else if (--page[slot] == 0) {
            blocks--;
        }
    }

    TagShape shape() {
        return shape;
    }

    @Override
    public StoredFile file() {
        return new TaggedFile(
                this, header().map(found -> new GroupRuns(shape, found)).filter(GroupRuns::isPossible));
    }

    @Override
    public long blocks() {
        return blocks;
    }

    long highestIndex() {
        return highestIndex;
    }

    boolean has(long index) {
        byte[] page = pages.get(index / slotsPerPage);
        return page != null && page[slotOf(index)] != 0;
    }

    /** Copies a block's payload into an array, and tells whether there is one. */
    boolean copy(long index, byte[] payloads, int offset) {
        byte[] page = pages.get(index / slotsPerPage);
        if (page == null || page[slotOf(index)] == 0) {
            return false;
        }
        System.arraycopy(page, slotOf(index) + 1, payloads, offset, shape.payloadBytes());
        return true;
    }

    /** Returns the header, if some copy of each of its parts is here and together they match the shape. */
    Optional<CopiedHeader> header() {
        int parts = shape.headerParts();
        byte[] bytes = new byte[parts * shape.payloadBytes()];
        for (int part = 0; part < parts; part++) {
            int index = part;
            while (!copy(index, bytes, part * shape.payloadBytes())) {
                index += parts;
                if (index >= shape.headerBlocks()) {
                    return Optional.empty();
                }
            }
        }
        return Optional.of(CopiedHeader.parse(bytes)).filter(header -> header.fileId() == shape.fileId());
    }

    private int slotOf(long index) {
        return (int) (index % slotsPerPage) * slotBytes;
    }
}
