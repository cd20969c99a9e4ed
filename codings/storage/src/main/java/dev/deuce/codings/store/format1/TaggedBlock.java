package dev.deuce.codings.store.format1;

import static dev.deuce.codings.store.format1.TagShape.CHECK_BITS;

import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import java.util.Arrays;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * One block: a payload and an index, then their check. The check is also the key that whitens them. So blocks with
 * nearly equal payloads share no symbols, and damage anywhere turns a block into one of a random shape.
 */
public final class TaggedBlock {
    private static final Bits NO_CHECK = Bits.ofNumber(0, CHECK_BITS);

    private final TagShape shape;
    private final long index;
    // The payload and then the index, with zeros to fill the last byte.
    private final byte[] body;

    private TaggedBlock(TagShape shape, long index, byte[] body) {
        this.shape = shape;
        this.index = index;
        this.body = body;
    }

    /** Returns the block that a read spells, or null if no block could. A damaged read may well spell one. */
    public static @Nullable TaggedBlock read(Bits message) {
        int bits = message.length();
        if (bits < CHECK_BITS + Byte.SIZE) {
            return null;
        }
        int check = (int) message.number(bits - CHECK_BITS, CHECK_BITS);
        Bits plain = whitened(check, message.slice(0, bits - CHECK_BITS));
        byte[] body = plain.toBytes();
        TagShape shape = TagShape.ofTag(bits, check ^ checksum(body));
        return shape.payloadBytes() < 1
                ? null
                : new TaggedBlock(shape, plain.number(Byte.SIZE * shape.payloadBytes(), shape.indexBits()), body);
    }

    /** Returns what all blocks of its file share: their size and the tag. */
    public long key() {
        return ((long) shape.bits() << CHECK_BITS) | shape.tag();
    }

    TagShape shape() {
        return shape;
    }

    long index() {
        return index;
    }

    boolean hasPayloadAt(byte[] payloads, int offset) {
        int bytes = shape.payloadBytes();
        return Arrays.equals(body, 0, bytes, payloads, offset, offset + bytes);
    }

    void copyPayloadTo(byte[] payloads, int offset) {
        System.arraycopy(body, 0, payloads, offset, shape.payloadBytes());
    }

    /**
     * Returns a hash of the CRC-32C. The CRC alone is linear, so the same wrong symbol in many blocks would give them
     * all the same wrong tag, and they would pass for another file.
     */
    static int checksum(byte[] bytes) {
        CRC32C crc = new CRC32C();
        crc.update(bytes);
        return (int) whitened(crc.getValue(), NO_CHECK).number(0, CHECK_BITS);
    }

    private static Bits whitened(long key, Bits body) {
        return Whitening.keyed(key).apply(Side.A, body);
    }
}
