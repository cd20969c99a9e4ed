package dev.deuce.codings.store;

import static dev.deuce.codings.store.SequenceFormat.CHUNK_BYTES;

import dev.deuce.codings.interval.PartitionTable;
import dev.deuce.codings.interval.TableSender;
import dev.deuce.codings.store.format.FileDigest;
import dev.deuce.core.coding.Bits;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;

/** Writes one file in the {@link SequenceFormat}, holding one chunk at a time. */
final class SequenceEncoder {
    private final TableSender sender;
    private final Writer out;
    private final char[] buffer = new char[SequenceFormat.BUFFER_SYMBOLS];
    private long frames;
    private long symbols;

    SequenceEncoder(PartitionTable table, Writer out) {
        this.out = out;
        sender = new TableSender(table, Bits.zeros(0));
    }

    /** Returns the file's summary. */
    Bits encode(InputStream file) throws IOException {
        writeSignature();
        writeFrame(Bits.ofNumber(SequenceFormat.VERSION, SequenceFormat.VERSION_BITS));
        FileDigest digest = new FileDigest();
        byte[] chunk;
        do {
            chunk = file.readNBytes(CHUNK_BYTES);
            digest.add(chunk, 0, chunk.length);
            writeFrame(Bits.ofNumber(chunk.length, SequenceFormat.CHUNK_LENGTH_BITS));
            writeFrame(Bits.ofBytes(chunk));
        } while (chunk.length == CHUNK_BYTES);
        Bits summary = digest.summary();
        writeFrame(summary);
        return summary;
    }

    Encoded written(Bits summary) {
        return new Encoded(FileDigest.lengthIn(summary), symbols, 1, 0, 1, 0, "");
    }

    void writeSignature() throws IOException {
        writeFrame(SequenceFormat.SIGNATURE);
    }

    private void writeFrame(Bits bits) throws IOException {
        sender.begin(SequenceFormat.whitened(frames++, bits));
        while (!sender.finished()) {
            int count = sender.send(buffer, 0);
            out.write(buffer, 0, count);
            symbols += count;
        }
    }
}
