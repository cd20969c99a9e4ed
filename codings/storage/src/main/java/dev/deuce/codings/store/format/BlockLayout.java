package dev.deuce.codings.store.format;

import dev.deuce.codings.store.erasure.ReedSolomon;
import dev.deuce.core.coding.Bits;
import java.util.Arrays;
import java.util.Optional;

/**
 * The header of a file, and with it which block holds what. The header and then the file fill the data blocks of one group
 * after another. Blocks are numbered across the groups, so a run of lost blocks falls on all groups alike.
 *
 * @param parity the parity blocks of each group
 * @param summary the {@link FileDigest}
 */
public record BlockLayout(BlockShape shape, int groups, int parity, Bits summary) {
    /** A share of very few blocks would protect next to nothing. */
    public static final int LEAST_PARITY = 8;

    /** The longest block. */
    public static final int MOST_SYMBOLS = 100_000;

    /** An index is the group and then so many bits for the place in it. */
    static final int PLACE_BITS = 16;

    private static final int VERSION = 2;
    private static final int COUNT_BITS = 16;
    static final int HEADER_BYTES = 1 + (2 * COUNT_BITS + FileDigest.BITS) / Byte.SIZE;

    /** A group is one array. */
    private static final int MOST_GROUP_BYTES = 1 << 30;

    /** Returns the layout with the largest payload and the fewest groups, unless the blocks are too short for any. */
    public static Optional<BlockLayout> choose(int bits, double repairPercent, double redundancyPercent, Bits summary) {
        for (BlockShape shape : BlockShape.all(bits, repairBits(bits, repairPercent))) {
            long data = divideUp(HEADER_BYTES + FileDigest.lengthIn(summary), shape.payloadBytes());
            int room = mostGroupBlocks(shape);
            long groups = divideUp(
                    data, Math.min(room - LEAST_PARITY, (long) ((room - 1) * 100 / (100 + redundancyPercent))));
            int parity = redundancyPercent == 0
                    ? 0
                    : Math.max(LEAST_PARITY, (int) Math.ceil(divideUp(data, groups) * redundancyPercent / 100));
            if (groups < 1 << COUNT_BITS && new BlockLayout(shape, (int) groups, parity, summary).isPossible()) {
                return Optional.of(new BlockLayout(shape, (int) groups, parity, summary));
            }
        }
        return Optional.empty();
    }

    /** Returns the spread parity that a percentage asks for, but no more than the body has bits. */
    public static int repairBits(int bits, double percent) {
        return (int) Math.max(0, Math.min(bits - Frame.CHECK_BITS, Math.ceil(bits * percent / 100)));
    }

    /** Reads a header from the start of an array, if it is that of the file with this identity and shape. */
    static Optional<BlockLayout> parse(byte[] payloads, BlockShape shape, int id) {
        Bits header = Bits.ofBytes(Arrays.copyOf(payloads, HEADER_BYTES));
        BlockLayout layout = new BlockLayout(
                shape,
                (int) header.number(Byte.SIZE, COUNT_BITS),
                (int) header.number(Byte.SIZE + COUNT_BITS, COUNT_BITS),
                header.slice(Byte.SIZE + 2 * COUNT_BITS, header.length()));
        return Optional.of(layout).filter(found -> payloads[0] == VERSION && found.id() == id && found.isPossible());
    }

    Bits header() {
        return Bits.join(
                Bits.ofNumber(VERSION, Byte.SIZE),
                Bits.ofNumber(groups, COUNT_BITS),
                Bits.ofNumber(parity, COUNT_BITS),
                summary);
    }

    /** Returns the identity. It covers the shape, so one file that is encoded in two ways gets two. */
    public int id() {
        Bits described = Bits.join(
                header(),
                Bits.ofNumber(shape.bits(), Integer.SIZE),
                Bits.ofNumber(shape.repairBits(), Integer.SIZE),
                Bits.ofNumber(shape.indexBits(), Integer.SIZE));
        return (int) (new RunningHash(Words.of(described)).before(described.length()) >>> -Frame.CHECK_BITS);
    }

    /** Returns the number of all blocks. */
    public long blocks() {
        return (long) groups * groupBlocks();
    }

    /** The data blocks of each group. */
    int data() {
        return (int) exactData();
    }

    int groupBlocks() {
        return data() + parity;
    }

    /** Returns where the file's bytes begin in a group's payloads. */
    int fileStart(int group) {
        return group == 0 ? HEADER_BYTES : 0;
    }

    /** Returns how many of the file's bytes a group holds. */
    int fileBytes(int group) {
        long room = (long) data() * shape.payloadBytes();
        long left = HEADER_BYTES + FileDigest.lengthIn(summary) - group * room;
        return (int) Math.max(0, Math.min(room, left)) - fileStart(group);
    }

    static long index(long group, long place) {
        return (group << PLACE_BITS) | place;
    }

    private long exactData() {
        return divideUp(HEADER_BYTES + FileDigest.lengthIn(summary), (long) groups * shape.payloadBytes());
    }

    private boolean isPossible() {
        return groups > 0
                && exactData() + parity <= mostGroupBlocks(shape)
                && fileBytes(0) >= 0
                && index(groups - 1, groupBlocks() - 1) >>> shape.indexBits() == 0;
    }

    private static int mostGroupBlocks(BlockShape shape) {
        return Math.min(ReedSolomon.MOST_BLOCKS, MOST_GROUP_BYTES / shape.payloadBytes());
    }

    private static long divideUp(long dividend, long divisor) {
        return (dividend + divisor - 1) / divisor;
    }
}
