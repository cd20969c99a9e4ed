package dev.deuce.codings.store;

import dev.deuce.codings.store.cluster.ReadAlphabet;
import dev.deuce.codings.store.format.BlockLayout;
import dev.deuce.codings.store.format.BlockPrefix;
import dev.deuce.codings.store.reads.ErrorRates;
import dev.deuce.codings.store.search.Beam;
import dev.deuce.codings.store.search.ReadModel;
import java.util.ArrayList;
import java.util.List;

/** Finds the block that explains some reads best. It is the search of {@link StorageCode#collect} by itself, and immutable. */
public final class StrandSearch {
    /** The widest beam. */
    public static final int MAX_WIDTH = 1 << 16;

    private final ReadAlphabet alphabet;
    private final int length;
    private final BlockPrefix.Rules rules;
    private final ReadModel model;

    /**
     * Prepares for the blocks that were encoded with a length and a repair, which is 0 for format 1.
     *
     * @param rates what the reads are expected to be like; a rough guess will do
     * @throws IllegalArgumentException if no block has that length or repair
     */
    public StrandSearch(StorageCode code, int length, double repair, ErrorRates rates) {
        BlockRequest.checkLength(length);
        BlockRequest.checkRepair(repair);
        alphabet = code.alphabet;
        this.length = length;
        rules = new BlockPrefix.Rules(code.table, length, BlockLayout.repairBits(code.blockBits(length), repair));
        model = new ReadModel(length, alphabet.size(), rates, false, ReadModel.AMPLE_DEVIATIONS);
    }

    /**
     * Returns the likeliest blocks, the best first, and none if the reads contradict the spread parity. They keep the constraint, but
     * their checks are not tested: {@link StorageCode#collect} tells the right ones, if it is given them all.
     *
     * @param reads of one strand, running its way and without flanks. Those of under half or over one and a half its length are ignored.
     * @param width how many prefixes are followed at a time; time and memory are in proportion to it
     * @throws IllegalArgumentException if the width is not from 1 to {@link #MAX_WIDTH}
     */
    public List<String> candidates(List<String> reads, int width) {
        if (width < 1 || width > MAX_WIDTH) {
            throw new IllegalArgumentException("a beam is from 1 to " + MAX_WIDTH + " wide, not " + width);
        }
        List<byte[]> fitting =
                reads.stream().map(alphabet::numbersOf).filter(model::fits).toList();
        List<String> blocks = new ArrayList<>();
        if (!fitting.isEmpty()) {
            new Beam(rules, model, fitting, width)
                    .growTo(length)
                    .best(width)
                    .forEach(block -> blocks.add(alphabet.spell(block)));
        }
        return blocks;
    }
}
