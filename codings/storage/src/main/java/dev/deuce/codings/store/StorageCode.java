package dev.deuce.codings.store;

import dev.deuce.codings.interval.MaxentropicTable;
import dev.deuce.codings.store.cluster.ReadAlphabet;
import dev.deuce.codings.store.format.BlockEncoder;
import dev.deuce.codings.store.format.BlockLayout;
import dev.deuce.codings.store.format.FileDigest;
import dev.deuce.codings.store.recovery.KnownFile;
import dev.deuce.codings.store.recovery.Recovery;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.constraint.Automaton;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns files into symbols that keep a constraint, and back. It is immutable, and leaves the streams that it is given
 * open. What one version of Deuce has encoded, every later one decodes.
 */
public final class StorageCode {
    /** The most symbols of a block. */
    public static final int MAX_BLOCK_LENGTH = BlockLayout.MOST_SYMBOLS;

    /** The greatest redundancy, in percent. */
    public static final int MAX_REDUNDANCY = 300;

    /** The share of a block's bits that is spread parity unless another is chosen, in percent. */
    public static final int DEFAULT_REPAIR = 5;

    /** So many symbols are spelt or read on all cores at a time. */
    static final int BATCH_SYMBOLS = 1 << 20;

    /** A file that can be read more than once. */
    @FunctionalInterface
    public interface Source {
        /** Returns a new stream of the file's bytes, which the caller closes. */
        InputStream open() throws IOException;
    }

    /** Takes the blocks of a file. It is called by one thread. */
    @FunctionalInterface
    public interface BlockSink {
        /**
         * Takes one block.
         *
         * @param number its number from 1, by which {@link Decoded#missingBlocks} knows it
         */
        void accept(long number, String symbols) throws IOException;
    }

    /** Reads of blocks, such as {@code BufferedReader::readLine} gives. It is called by one thread. */
    @FunctionalInterface
    public interface Reads {
        /** Returns the symbols of the next read, or null after the last. */
        @Nullable
        String next() throws IOException;
    }

    final MaxentropicTable table;
    final ReadAlphabet alphabet;

    private final Automaton automaton;
    private @Nullable List<MaxentropicTable> readable;

    private StorageCode(Automaton automaton) {
        this.automaton = automaton;
        table = MaxentropicTable.of(automaton);
        alphabet = new ReadAlphabet(automaton.alphabet());
    }

    /**
     * Derives the code of an automaton. It depends only on the sequences that are allowed, not on how the rules were
     * written.
     *
     * @throws IllegalArgumentException if those sequences cannot hold a file, as when the capacity is 0
     */
    public static StorageCode of(Automaton automaton) {
        try {
            return new StorageCode(automaton);
        } catch (IllegalArgumentException unusable) {
            // The sum for merged windows may clash with the other rules, where those for the windows as written do not.
            return new StorageCode(automaton.unmerged().orElseThrow(() -> unusable));
        }
    }

    /**
     * Writes a file as one sequence, in one pass and constant memory.
     *
     * @throws IOException if a stream fails
     */
    public Encoded encode(InputStream file, Writer sequence) throws IOException {
        SequenceEncoder encoder = new SequenceEncoder(table.partitions(), sequence);
        return encoder.written(encoder.encode(file));
    }

    /**
     * Writes a file as one sequence, and reads it again to see that it has not changed meanwhile.
     *
     * @throws IOException if a stream fails, or the file changes
     */
    public Encoded encode(Source file, Writer sequence) throws IOException {
        SequenceEncoder encoder = new SequenceEncoder(table.partitions(), sequence);
        try (InputStream in = file.open()) {
            Bits summary = encoder.encode(in);
            FileDigest.checkUnchanged(summary, summarise(file));
            return encoder.written(summary);
        }
    }

    /**
     * Restores a file from one sequence, in one pass and constant memory.
     *
     * @param sequence only symbols, without line ends
     * @throws RestoreException if the sequence is damaged, cut or of another constraint. The digest comes last, so what
     *     was written until then must be thrown away.
     * @throws IOException if a stream fails
     */
    public Decoded decode(Reader sequence, OutputStream file) throws IOException {
        BufferedReader in = new BufferedReader(sequence);
        for (MaxentropicTable candidate : readable()) {
            in.mark(BATCH_SYMBOLS);
            boolean fits = new SequenceDecoder(candidate.partitions(), in).beginsWell();
            in.reset();
            if (fits) {
                in.mark(0);
                return new SequenceDecoder(candidate.partitions(), in).decode(file);
            }
        }
        return new SequenceDecoder(table.partitions(), in).decode(file);
    }

    /** Returns the symbols with which a file that is stored as one sequence may begin. They tell it from a block. */
    public List<String> signatures() throws IOException {
        List<String> signatures = new ArrayList<>();
        for (MaxentropicTable candidate : readable()) {
            StringWriter symbols = new StringWriter();
            new SequenceEncoder(candidate.partitions(), symbols).writeSignature();
            signatures.add(symbols.toString());
        }
        return signatures;
    }

    /** Returns the bits that every block of a length holds, its index and its check among them. */
    public int blockBits(int length) {
        return table.bitsIn(length);
    }

    /**
     * Writes a file as blocks with the {@linkplain #DEFAULT_REPAIR default} spread parity.
     *
     * @throws IOException if a stream fails, or the file changes
     */
    public Encoded encodeBlocks(Source file, int length, double redundancy, BlockSink blocks) throws IOException {
        return encodeBlocks(file, length, redundancy, DEFAULT_REPAIR, blocks);
    }

    /**
     * Writes a file as blocks that each keep the constraint and carry their own index and check. It uses all cores, and
     * holds the file with its parity in memory.
     *
     * @param length the symbols of every block
     * @param redundancy the parity blocks for every 100 data blocks; unless it is 0, there are at least 8
     * @param repair the least percentage of a block's bits that is spread parity
     * @throws IllegalArgumentException if a number is out of range, or, with the numbers that work, if the blocks are too
     *     short
     * @throws IOException if a stream fails, or the file changes
     */
    public Encoded encodeBlocks(Source file, int length, double redundancy, double repair, BlockSink blocks)
            throws IOException {
        BlockRequest request = new BlockRequest(length, redundancy, repair);
        BlockLayout layout = request.layout(table, summarise(file));
        BlockEncoder encoder;
        try (InputStream in = file.open()) {
            encoder = new BlockEncoder(layout, in);
        }
        for (long number = 1; number <= layout.blocks(); ) {
            long last = Math.min(layout.blocks(), number + BATCH_SYMBOLS / length);
            for (String block : LongStream.rangeClosed(number, last)
                    .parallel()
                    .mapToObj(each -> table.spell(encoder.frame(each), length))
                    .toList()) {
                blocks.accept(number++, block);
            }
        }
        return new Encoded(
                FileDigest.lengthIn(layout.summary()),
                layout.blocks() * length,
                layout.blocks(),
                (long) layout.groups() * layout.parity(),
                layout.groups(),
                layout.shape().payloadBits(),
                KnownFile.idText(layout.id()));
    }

    /**
     * Restores a file from reads of its blocks in any order and either orientation, with errors and foreign reads.
     *
     * @throws IllegalArgumentException if the reads hold several files; {@link #collect} lets you choose
     * @throws RestoreException if too many blocks are missing, or the digest does not match. What was written must then
     *     be thrown away.
     * @throws IOException if a stream fails
     */
    public Decoded decodeBlocks(Reads reads, OutputStream file) throws IOException {
        return collect(reads).restore(file);
    }

    /**
     * Finds the blocks of all files in some reads, with {@linkplain ReadOptions#DEFAULT no hints}.
     *
     * @throws IOException if the reads fail
     */
    public Pool collect(Reads reads) throws IOException {
        return collect(reads, ReadOptions.DEFAULT);
    }

    /**
     * Finds the blocks in some reads. Reads with errors are clustered and searched until there are enough blocks, or the budget of
     * work is spent. It runs in the caller's fork-join pool, or else on all cores, and the result does not depend on their number.
     * It holds the reads with errors in memory, and with restoring takes up to four times the files' size besides.
     *
     * @throws IOException if the reads fail
     */
    public Pool collect(Reads reads, ReadOptions options) throws IOException {
        Recovery recovery = new Recovery(options.setting(readable(), alphabet));
        for (String read; (read = reads.next()) != null; ) {
            recovery.add(read);
        }
        return new Pool(recovery.finish());
    }

    /** Today's table, and the one that Deuce 0.2 derived if it was another. Only a reader needs that. */
    private synchronized List<MaxentropicTable> readable() {
        if (readable == null) {
            try {
                readable = Stream.concat(Stream.of(table), automaton.unmerged().map(MaxentropicTable::of).stream())
                        .toList();
            } catch (IllegalArgumentException nothingWasStoredUnderIt) {
                readable = List.of(table);
            }
        }
        return readable;
    }

    private static Bits summarise(Source file) throws IOException {
        try (InputStream in = file.open()) {
            return FileDigest.of(in);
        }
    }
}
