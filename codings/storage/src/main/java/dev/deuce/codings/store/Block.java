package dev.deuce.codings.store;

import static dev.deuce.codings.store.BlockShape.CHECK_BITS;

import dev.deuce.codings.Whitening;
import dev.deuce.codings.interval.TableReceiver;
import dev.deuce.codings.interval.TableSender;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import java.util.Arrays;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * One block: a payload and an index, then their check. The check is also the key that whitens them. So blocks with
 * nearly equal payloads share no symbols, and damage anywhere turns a block into one of a random shape.
 */
final class Block {
    private static final Bits NO_CHECK = Bits.ofNumber(0, CHECK_BITS);

    private final BlockShape shape;
    private final long index;
    // The payload and then the index, with zeros to fill the last byte.
    private final byte[] body;

    private Block(BlockShape shape, long index, byte[] body) {
        this.shape = shape;
        this.index = index;
        this.body = body;
    }

    /** Makes a block whose payload lies in an array from an offset on. */
    static Block of(BlockShape shape, long index, byte[] payloads, int offset) {
        byte[] body = new byte[(shape.bits() - CHECK_BITS + Byte.SIZE - 1) / Byte.SIZE];
        System.arraycopy(payloads, offset, body, 0, shape.payloadBytes());
        long aligned = index << -shape.indexBits();
        for (int i = shape.payloadBytes(); i < body.length; i++, aligned <<= Byte.SIZE) {
            body[i] = (byte) (aligned >>> (Long.SIZE - Byte.SIZE));
        }
        return new Block(shape, index, body);
    }

    /** Returns the block that a read spells, or null if no block could. A damaged read may well spell one. */
    static @Nullable Block read(MaxentropicTable table, String read) {
        int bits = table.bitsIn(read.length());
        if (read.length() > StorageCode.MAX_BLOCK_LENGTH || bits < CHECK_BITS + Byte.SIZE) {
            return null;
        }
        TableReceiver receiver = new TableReceiver(table.partitions(), bits);
        receiver.receive(read.toCharArray(), 0, read.length());
        if (!receiver.finished()) {
            return null;
        }
        Bits message = receiver.message();
        int check = (int) message.number(bits - CHECK_BITS, CHECK_BITS);
        Bits plain = whitened(check, message.slice(0, bits - CHECK_BITS));
        byte[] body = plain.toBytes();
        BlockShape shape = BlockShape.ofTag(bits, check ^ checksum(body));
        return shape.payloadBytes() < 1
                ? null
                : new Block(shape, plain.number(Byte.SIZE * shape.payloadBytes(), shape.indexBits()), body);
    }

    /** Returns the block as so many symbols, which must have room for the bits of its shape. */
    String spell(MaxentropicTable table, int length) {
        int check = checksum(body) ^ shape.tag();
        Bits plain = Bits.ofBytes(body).slice(0, shape.bits() - CHECK_BITS);
        TableSender sender = new TableSender(
                table.partitions(), Bits.join(whitened(check, plain), Bits.ofNumber(check, CHECK_BITS)));
        char[] symbols = new char[length];
        int end = sender.send(symbols, 0);
        if (!sender.finished()) {
            throw new IllegalStateException(shape.bits() + " bits did not fit " + length + " symbols");
        }
        sender.fill(symbols, end);
        return new String(symbols);
    }

    BlockShape shape() {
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
