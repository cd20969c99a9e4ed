package dev.deuce.codings.store.format;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the shape of a pool's blocks: a sample suggests a few, and only the right one yields the header. */
final class ShapeSearch {
    private static final int SAMPLE = 15;

    /** An index that is read too wide takes in 16 random bits, so it lies far beyond this many times the blocks. */
    private static final int SPARSE = 1 << 10;

    /** One parity bit holds in half of any blocks, so a block in which it fails must outweigh several in which it holds. */
    private static final int SURPRISE = 8;

    private static final Comparator<Guess> LIKELIEST_FIRST = Comparator.comparing(Guess::dense)
            .thenComparing(Guess::evidence)
            .thenComparing(guess -> guess.shape.indexBits())
            .reversed();

    /**
     * A shape and what the sample says of it.
     *
     * @param dense whether most indices are low
     * @param evidence the parity bits of the blocks in which all hold, less what the other blocks cost
     */
    private record Guess(BlockShape shape, boolean dense, long evidence) {
        static Guess of(BlockShape shape, List<long[]> sample, int blocks) {
            SpreadParity parity = new SpreadParity(shape.bits(), shape.repairBits());
            long low = sample.stream()
                    .filter(frame -> shape.index(parity.remove(frame)) < (long) SPARSE * blocks)
                    .count();
            long holding = holding(parity, sample);
            return new Guess(
                    shape,
                    2 * low > sample.size(),
                    holding * shape.repairBits() - SURPRISE * (sample.size() - holding));
        }
    }

    private ShapeSearch() {}

    static StoredFile open(FramePool pool) {
        int size = Math.min(SAMPLE, pool.size());
        List<long[]> sample = IntStream.range(0, size)
                .mapToObj(i -> pool.frame((int) ((long) i * pool.size() / size)))
                .toList();
        int mostRepair = pool.bits - Frame.CHECK_BITS - BlockShape.SYMBOL_BITS;
        List<BlockShape> shapes = IntStream.rangeClosed(0, mostRepair)
                .filter(repair -> 2 * holding(new SpreadParity(pool.bits, repair), sample) > size)
                .boxed()
                .flatMap(repair -> BlockShape.all(pool.bits, repair).stream())
                .map(shape -> Guess.of(shape, sample, pool.size()))
                .sorted(LIKELIEST_FIRST)
                .map(Guess::shape)
                .toList();
        for (BlockShape shape : shapes) {
            IndexedBlocks blocks = new IndexedBlocks(pool, shape);
            Optional<BlockLayout> layout = new Group(blocks, 0).header();
            if (layout.isPresent()) {
                return new DealtFile(blocks, layout);
            }
        }
        return new DealtFile(new IndexedBlocks(pool, shapes.get(0)), Optional.empty());
    }

    private static int holding(SpreadParity parity, List<long[]> sample) {
        int holding = 0;
        for (long[] frame : sample) {
            holding += parity.holdsIn(frame) ? 1 : 0;
        }
        return holding;
    }
}
