package dev.deuce.codings.store;

import static dev.deuce.codings.store.SequenceFormat.CHUNK_BYTES;

import dev.deuce.codings.interval.PartitionTable;
import dev.deuce.codings.interval.TableReceiver;
import dev.deuce.codings.store.format.FileDigest;
import dev.deuce.codings.store.reads.ReadReport;
import dev.deuce.core.coding.Bits;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.util.List;
import java.util.Optional;

/** Reads one file in the {@link SequenceFormat}, holding one chunk at a time. */
final class SequenceDecoder {
    private static final String NO_REPAIR = "; only blocks with redundancy can be repaired";

    private final TableReceiver receiver;
    private final Reader in;
    private final char[] buffer = new char[SequenceFormat.BUFFER_SYMBOLS];
    private int next;
    private int filled;
    private long beforeBuffer;
    private long frames;

    SequenceDecoder(PartitionTable table, Reader in) {
        this.in = in;
        receiver = new TableReceiver(table, 0);
    }

    Decoded decode(OutputStream file) throws IOException {
        if (!readFrame(SequenceFormat.SIGNATURE.length()).equals(SequenceFormat.SIGNATURE)) {
            throw failure("it does not begin as a sequence that was encoded under this constraint does");
        }
        long version = readNumber(SequenceFormat.VERSION_BITS);
        if (version != SequenceFormat.VERSION) {
            throw failure("it is damaged, or " + SequenceFormat.unknownVersion(version));
        }
        FileDigest digest = new FileDigest();
        // A wrong symbol can shift the end of its frame, and the next length is then the first thing to show it.
        long soundUpTo = 0;
        long length;
        do {
            long begin = position();
            length = readNumber(SequenceFormat.CHUNK_LENGTH_BITS);
            if (length > CHUNK_BYTES) {
                throw failure("it is damaged, probably between symbols " + (soundUpTo + 1) + " and " + position()
                        + NO_REPAIR);
            }
            soundUpTo = begin;
            byte[] chunk = readFrame(Byte.SIZE * (int) length).toBytes();
            digest.add(chunk, 0, chunk.length);
            file.write(chunk);
        } while (length == CHUNK_BYTES);
        if (!readFrame(FileDigest.BITS).equals(digest.summary())) {
            throw failure("it is damaged: the restored bytes do not match the stored length and digest" + NO_REPAIR);
        }
        long surplus = (long) filled - next;
        // What is not ready to be read may be something else, such as the blocks on the next lines.
        for (int count; in.ready() && (count = in.read(buffer)) >= 0; ) {
            surplus += count;
        }
        List<String> warnings = surplus == 0
                ? List.of()
                : List.of("the file ends at symbol " + position() + "; the " + surplus + " after it were ignored");
        return new Decoded(digest.length(), 1, 0, 0, 0, List.of(), warnings, oneRead(1));
    }

    /** Tells whether the first frames are those of a stored file. */
    boolean beginsWell() throws IOException {
        try {
            return readFrame(SequenceFormat.SIGNATURE.length()).equals(SequenceFormat.SIGNATURE)
                    && readNumber(SequenceFormat.VERSION_BITS) == SequenceFormat.VERSION
                    && readNumber(SequenceFormat.CHUNK_LENGTH_BITS) <= CHUNK_BYTES;
        } catch (RestoreException e) {
            return false;
        }
    }

    private long readNumber(int bits) throws IOException {
        return readFrame(bits).number(0, bits);
    }

    private Bits readFrame(int bits) throws IOException {
        receiver.begin(bits);
        while (!receiver.finished()) {
            if (next == filled) {
                refill();
            }
            next = receiver.receive(buffer, next, filled);
            if (receiver.stuck()) {
                throw failure("symbol " + (position() + 1) + " cannot stand there under this constraint, so the"
                        + " sequence is damaged or was encoded under another");
            }
        }
        return SequenceFormat.whitened(frames++, receiver.message());
    }

    private void refill() throws IOException {
        beforeBuffer += filled;
        next = 0;
        filled = in.read(buffer);
        if (filled < 0) {
            throw failure("it ends after " + beforeBuffer + " symbols, before the file does: it is cut or damaged");
        }
    }

    private long position() {
        return beforeBuffer + next;
    }

    private static RestoreException failure(String cause) {
        return new RestoreException(
                "the sequence cannot be restored: " + cause,
                new Decoded(0, 1, 1, 1, 0, List.of(1L), List.of(), oneRead(0)));
    }

    private static ReadReport oneRead(int flawless) {
        return new ReadReport(1, flawless, 0, 0, Optional.empty());
    }
}
