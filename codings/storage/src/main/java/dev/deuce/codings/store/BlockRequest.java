package dev.deuce.codings.store;

import dev.deuce.codings.interval.MaxentropicTable;
import dev.deuce.codings.store.format.BlockLayout;
import dev.deuce.core.coding.Bits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The blocks that a user asks for. The redundancy and the repair are percentages. */
record BlockRequest(int length, double redundancy, double repair) {
    BlockRequest {
        checkLength(length);
        if (!(redundancy >= 0 && redundancy <= StorageCode.MAX_REDUNDANCY)) {
            throw new IllegalArgumentException(
                    "the redundancy is a percentage from 0 to " + StorageCode.MAX_REDUNDANCY + ", not " + redundancy);
        }
        checkRepair(repair);
    }

    static void checkLength(int length) {
        if (length < 1 || length > StorageCode.MAX_BLOCK_LENGTH) {
            throw new IllegalArgumentException(
                    "a block has from 1 to " + StorageCode.MAX_BLOCK_LENGTH + " symbols, not " + length);
        }
    }

    static void checkRepair(double repair) {
        if (!(repair >= 0)) {
            throw new IllegalArgumentException("the repair is a percentage of at least 0, not " + repair);
        }
    }

    /** Returns the layout for a file, or refuses with the numbers that would work. */
    BlockLayout layout(MaxentropicTable table, Bits summary) {
        return layout(table, summary, length, repair).orElseThrow(() -> tooShort(table, summary));
    }

    private Optional<BlockLayout> layout(MaxentropicTable table, Bits summary, int symbols, double percent) {
        return BlockLayout.choose(table.bitsIn(symbols), Math.min(100, percent), redundancy, summary);
    }

    private IllegalArgumentException tooShort(MaxentropicTable table, Bits summary) {
        List<String> advice = new ArrayList<>();
        IntStream.range(0, 100)
                .takeWhile(percent -> layout(table, summary, length, percent).isPresent())
                .max()
                .ifPresent(most -> advice.add("at this length the repair may be from 0 to " + most + " percent"));
        IntStream.rangeClosed(length, StorageCode.MAX_BLOCK_LENGTH)
                .filter(longer -> layout(table, summary, longer, repair).isPresent())
                .findFirst()
                .ifPresent(least -> advice.add("the least length that works for this file and repair is " + least));
        return new IllegalArgumentException("a block of " + length + " symbols holds " + table.bitsIn(length)
                + " bits, too few for its index, its check, its spread parity and some of the file; "
                + (advice.isEmpty()
                        ? "lower the repair and lengthen the block, or write one sequence"
                        : String.join("; ", advice)));
    }
}
