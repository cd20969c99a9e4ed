package dev.deuce.codings.internal;

import java.util.List;
import java.util.function.IntSupplier;

/** Gives the moves of the blocks that stand for some digits, and after those the first block for ever. */
public final class BlockMapper implements IntSupplier {
    private final int base;
    private final int digitsOfBlock;
    private final int rounds;
    /** The blocks, one after the other. */
    private final int[] moves;

    private final IntSupplier digits;
    private long digitsLeft;
    private int next;
    private int end;

    public BlockMapper(int base, int digitsOfBlock, List<List<Integer>> blocks, IntSupplier digits, long count) {
        this.base = base;
        this.digitsOfBlock = digitsOfBlock;
        this.digits = digits;
        rounds = blocks.get(0).size();
        moves = blocks.stream()
                .flatMap(List::stream)
                .mapToInt(Integer::intValue)
                .toArray();
        digitsLeft = count;
    }

    @Override
    public int getAsInt() {
        if (next == end) {
            int block = 0;
            for (int digit = 0, place = 1; digit < digitsOfBlock && digitsLeft > 0; digit++, digitsLeft--) {
                block += place * digits.getAsInt();
                place *= base;
            }
            next = block * rounds;
            end = next + rounds;
        }
        return moves[next++];
    }
}
