package dev.deuce.codings.store;

import dev.deuce.codings.store.erasure.ReedSolomon;
import dev.deuce.core.coding.Bits;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Writes one file as blocks, holding one group at a time. */
final class BlockEncoder {
    /** So many symbols are spelt on all cores before they are handed on. */
    static final int BATCH_SYMBOLS = 1 << 20;

    private final MaxentropicTable table;
    private final int length;
    private final BlockLayout layout;
    private final StorageCode.BlockSink sink;
    private long written;
    private int headersWritten;

    private BlockEncoder(MaxentropicTable table, int length, BlockLayout layout, StorageCode.BlockSink sink) {
        this.table = table;
        this.length = length;
        this.layout = layout;
        this.sink = sink;
    }

    /** Reads the file twice, since every block's tag depends on its digest. */
    static Encoded encode(
            MaxentropicTable table, StorageCode.Source file, int length, double percent, StorageCode.BlockSink sink)
            throws IOException {
        Bits summary = summarise(file);
        BlockLayout layout = BlockLayout.choose(table.bitsIn(length), summary, percent)
                .orElseThrow(() -> tooShort(table, length, summary, percent));
        try (InputStream in = file.open()) {
            new BlockEncoder(table, length, layout, sink).write(in);
        }
        long parity = layout.groups() * layout.header().parityPerGroup();
        return new Encoded(layout.header().fileBytes(), layout.blocks() * length, layout.blocks(), parity);
    }

    private static Bits summarise(StorageCode.Source file) throws IOException {
        FileDigest digest = new FileDigest();
        try (InputStream in = file.open()) {
            byte[] buffer = new byte[1 << 16];
            for (int count; (count = in.read(buffer)) >= 0; ) {
                digest.add(buffer, count);
            }
        }
        return digest.summary();
    }

    private static IllegalArgumentException tooShort(MaxentropicTable table, int length, Bits summary, double percent) {
        String advice = IntStream.rangeClosed(length, StorageCode.MAX_BLOCK_LENGTH)
                .filter(longer -> BlockLayout.choose(table.bitsIn(longer), summary, percent)
                        .isPresent())
                .mapToObj(least -> "the least length that works for this file is " + least)
                .findFirst()
                .orElse("no length up to " + StorageCode.MAX_BLOCK_LENGTH + " works, so write one sequence");
        return new IllegalArgumentException("a block of " + length + " symbols holds " + table.bitsIn(length)
                + " bits, too few for its index, its check and some of the file; " + advice);
    }

    private void write(InputStream in) throws IOException {
        int payload = layout.shape().payloadBytes();
        FileDigest digest = new FileDigest();
        writeDueHeaders();
        for (long number = 0; number < layout.groups(); number++) {
            BlockLayout.Group group = layout.group(number);
            byte[] payloads = new byte[group.blocks() * payload];
            digest.add(payloads, in.readNBytes(payloads, 0, group.fileBytes()));
            BitSet parity = new BitSet();
            parity.set(group.data(), group.blocks());
            ReedSolomon.fillIn(payloads, payload, parity);
            writeGroup(group, payloads);
        }
        if (in.read() >= 0 || !digest.summary().equals(layout.header().summary())) {
            throw new IOException("the file changed while it was read");
        }
    }

    private void writeGroup(BlockLayout.Group group, byte[] payloads) throws IOException {
        BlockShape shape = layout.shape();
        int batch = BATCH_SYMBOLS / length;
        for (int first = 0; first < group.blocks(); first += batch) {
            String[] spelt = IntStream.range(first, Math.min(group.blocks(), first + batch))
                    .parallel()
                    .mapToObj(i -> Block.of(shape, group.firstIndex() + i, payloads, i * shape.payloadBytes())
                            .spell(table, length))
                    .toArray(String[]::new);
            for (int i = 0; i < spelt.length; i++) {
                sink.accept(group.firstIndex() + first + i + 1, spelt[i]);
                written++;
                writeDueHeaders();
            }
        }
    }

    /** The copies of the header are spread from the first line to the last, so that no one cut takes them all. */
    private void writeDueHeaders() throws IOException {
        BlockShape shape = layout.shape();
        long others = layout.blocks() - shape.headerBlocks();
        while (headersWritten < shape.headerCopies()
                && headersWritten * others <= written * (shape.headerCopies() - 1)) {
            byte[] header = Arrays.copyOf(layout.header().toBytes(), shape.headerParts() * shape.payloadBytes());
            for (int part = 0; part < shape.headerParts(); part++) {
                int index = headersWritten * shape.headerParts() + part;
                Block block = Block.of(shape, index, header, part * shape.payloadBytes());
                sink.accept(index + 1L, block.spell(table, length));
            }
            headersWritten++;
        }
    }
}
