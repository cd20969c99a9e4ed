package dev.deuce.codings.store.format1;

import dev.deuce.codings.store.erasure.ReedSolomon;
import dev.deuce.codings.store.format.FileDigest;
import dev.deuce.codings.store.format.StoredFile;
import dev.deuce.core.coding.Bits;
import java.io.IOException;
import java.io.OutputStream;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.LongStream;

/** A file of format 1: copies of its header, and then one group after the other. */
record TaggedFile(PayloadPool pool, Optional<GroupRuns> layout) implements StoredFile {
    @Override
    public int id() {
        return pool.shape().tag();
    }

    @Override
    public Optional<Bits> summary() {
        return layout.map(known -> known.header().summary());
    }

    @Override
    public long blocks() {
        return layout.map(GroupRuns::blocks).orElse(pool.highestIndex() + 1);
    }

    @Override
    public int repairBits() {
        return 0;
    }

    @Override
    public boolean has(long number) {
        return pool.has(number - 1);
    }

    @Override
    public Losses losses() {
        if (layout.isEmpty()) {
            return new Losses(blocks() - pool.blocks(), 0, 0, false);
        }
        int parity = layout.get().header().parityPerGroup();
        long ofData = 0;
        long lacking = 0;
        for (long number = 0; number < layout.get().groups(); number++) {
            GroupRuns.Run group = layout.get().group(number);
            ofData += countMissing(group.firstIndex(), group.data());
            lacking += Math.max(0, countMissing(group.firstIndex(), group.blocks()) - parity);
        }
        return new Losses(countMissing(0, blocks()), ofData, lacking, parity > 0);
    }

    @Override
    public boolean restore(OutputStream out) throws IOException {
        GroupRuns known = layout.orElseThrow();
        FileDigest digest = new FileDigest();
        for (long number = 0; number < known.groups(); number++) {
            GroupRuns.Run group = known.group(number);
            byte[] payloads = repair(group);
            digest.add(payloads, 0, group.fileBytes());
            out.write(payloads, 0, group.fileBytes());
        }
        return digest.summary().equals(known.header().summary());
    }

    /** The parity equations of format 1 say that the blocks, with zeros after them, are the values of a polynomial. */
    private byte[] repair(GroupRuns.Run group) {
        int payload = pool.shape().payloadBytes();
        byte[] payloads = new byte[group.blocks() * payload];
        BitSet known = new BitSet();
        for (int i = 0; i < group.blocks(); i++) {
            known.set(i, pool.copy(group.firstIndex() + i, payloads, i * payload));
        }
        known.set(group.blocks(), ReedSolomon.places(group.blocks()));
        ReedSolomon.interpolate(payloads, payload, known, group.data());
        return payloads;
    }

    private long countMissing(long firstIndex, long blocks) {
        return LongStream.range(firstIndex, firstIndex + blocks)
                .filter(index -> !pool.has(index))
                .count();
    }
}
