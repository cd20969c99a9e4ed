package dev.deuce.codings.store;

import dev.deuce.core.constraint.Automaton;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import org.jspecify.annotations.Nullable;

/**
 * Turns files into symbols that keep a constraint, and back. It is immutable, and leaves the streams that it is given
 * open. What one version of Deuce has encoded, every later one decodes.
 */
public final class StorageCode {
    /** The most symbols of a block. */
    public static final int MAX_BLOCK_LENGTH = 100_000;

    /** The greatest redundancy, in percent. */
    public static final int MAX_REDUNDANCY = 300;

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

    private final MaxentropicTable table;

    private StorageCode(MaxentropicTable table) {
        this.table = table;
    }

    /**
     * Derives the code of an automaton. It depends only on the sequences that are allowed, not on how the rules were
     * written.
     *
     * @throws IllegalArgumentException if those sequences cannot hold a file, as when the capacity is 0
     */
    public static StorageCode of(Automaton automaton) {
        return new StorageCode(MaxentropicTable.of(automaton));
    }

    /**
     * Writes a file as one sequence, in one pass and constant memory.
     *
     * @throws IOException if a stream fails
     */
    public Encoded encode(InputStream file, Writer sequence) throws IOException {
        return new SequenceEncoder(table.partitions(), sequence).encode(file);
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
        return new SequenceDecoder(table.partitions(), sequence).decode(file);
    }

    /** Returns the symbols with which {@link #encode} begins every sequence. They tell it from a block. */
    public String signature() {
        StringWriter symbols = new StringWriter();
        try {
            new SequenceEncoder(table.partitions(), symbols).writeSignature();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return symbols.toString();
    }

    /** Returns the bits that every block of a length holds, its index and its check among them. */
    public int blockBits(int length) {
        return table.bitsIn(length);
    }

    /**
     * Writes a file as blocks that each keep the constraint and carry their own index and check. It uses all cores.
     *
     * @param length the symbols of every block
     * @param redundancy the parity blocks for every 100 data blocks; each makes up for one block that is lost
     * @throws IllegalArgumentException if a number is out of range, or, with the least length that works, if the blocks
     *     are too short
     * @throws IOException if a stream fails, or the file changes
     */
    public Encoded encodeBlocks(Source file, int length, double redundancy, BlockSink blocks) throws IOException {
        if (length < 1 || length > MAX_BLOCK_LENGTH) {
            throw new IllegalArgumentException("a block has from 1 to " + MAX_BLOCK_LENGTH + " symbols, not " + length);
        }
        if (!(redundancy >= 0 && redundancy <= MAX_REDUNDANCY)) {
            throw new IllegalArgumentException(
                    "the redundancy is a percentage from 0 to " + MAX_REDUNDANCY + ", not " + redundancy);
        }
        return BlockEncoder.encode(table, file, length, redundancy, blocks);
    }

    /**
     * Restores a file from reads of its blocks in any order, with copies, damaged reads and foreign ones among them. It
     * uses all cores, and about one and a half times the file's size in memory.
     *
     * @throws RestoreException if too many blocks are missing, or the digest does not match. What was written must then
     *     be thrown away.
     * @throws IOException if a stream fails
     */
    public Decoded decodeBlocks(Reads reads, OutputStream file) throws IOException {
        return BlockDecoder.decode(table, reads, file);
    }
}
