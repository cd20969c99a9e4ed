package dev.deuce.codings.store.format;

import dev.deuce.codings.store.erasure.ReedSolomon;
import dev.deuce.core.coding.Bits;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A file of format 2, whose blocks were dealt to its groups in turn. */
final class DealtFile implements StoredFile {
    private final IndexedBlocks blocks;
    private final Optional<BlockLayout> layout;
    private final int groups;
    private final int groupBlocks;

    DealtFile(IndexedBlocks blocks, Optional<BlockLayout> layout) {
        this.blocks = blocks;
        this.layout = layout;
        // A wrong block has a random index, which must not decide the estimate.
        long plausible = blocks.size() == 0 ? 0 : 8 * (blocks.index(blocks.size() / 2) + 8);
        long[] indices = IntStream.range(0, layout.isPresent() ? 0 : blocks.size())
                .mapToLong(blocks::index)
                .filter(index -> index <= plausible)
                .toArray();
        groups = layout.map(BlockLayout::groups)
                .orElseGet(() -> 1
                        + (int) LongStream.of(indices)
                                .map(index -> index >>> BlockLayout.PLACE_BITS)
                                .max()
                                .orElse(0));
        groupBlocks = layout.map(BlockLayout::groupBlocks)
                .orElseGet(() -> 1
                        + (int) LongStream.of(indices)
                                .map(index -> index % ReedSolomon.MOST_BLOCKS)
                                .max()
                                .orElse(0));
    }

    @Override
    public int id() {
        return blocks.id();
    }

    @Override
    public Optional<Bits> summary() {
        return layout.map(BlockLayout::summary);
    }

    @Override
    public long blocks() {
        return (long) groups * groupBlocks;
    }

    @Override
    public int repairBits() {
        int bits = blocks.shape.repairBits();
        return layout.isPresent() || (long) bits * blocks.size() >= Frame.CHECK_BITS ? bits : 0;
    }

    @Override
    public boolean has(long number) {
        long index = BlockLayout.index((number - 1) % groups, (number - 1) / groups);
        int rank = blocks.rank(index);
        return rank < blocks.size() && blocks.index(rank) == index;
    }

    @Override
    public Losses losses() {
        int data = layout.map(BlockLayout::data).orElse(0);
        long missing = 0;
        long ofData = 0;
        long lacking = 0;
        for (int number = 0; number < groups; number++) {
            Group group = new Group(blocks, number);
            missing += groupBlocks - group.countBelow(groupBlocks);
            ofData += data - group.countBelow(data);
            lacking += Math.max(0, data - group.countBelow(groupBlocks));
        }
        return new Losses(missing, ofData, lacking, groupBlocks > data);
    }

    /** Wrong blocks are rare, so they are sought only once the digest has failed. */
    @Override
    public boolean restore(OutputStream out) throws IOException {
        return restore(out, false) || restore(out, true);
    }

    private boolean restore(OutputStream out, boolean doubt) throws IOException {
        BlockLayout known = layout.orElseThrow();
        List<byte[]> payloads = IntStream.range(0, groups)
                .parallel()
                .mapToObj(number -> new Group(blocks, number).payloads(groupBlocks, known.data(), doubt))
                .toList();
        FileDigest digest = new FileDigest();
        for (int group = 0; group < groups; group++) {
            digest.add(payloads.get(group), known.fileStart(group), known.fileBytes(group));
        }
        boolean matches = digest.summary().equals(known.summary());
        for (int group = 0; matches && group < groups; group++) {
            out.write(payloads.get(group), known.fileStart(group), known.fileBytes(group));
        }
        return matches;
    }
}
