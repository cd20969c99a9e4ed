package dev.deuce.codings.store.sequences;

import dev.deuce.codings.store.Decoded;
import dev.deuce.codings.store.StorageCode;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/** Restores a file from sequences, without being told whether they are one long sequence or blocks. */
public final class Restoration {
    /** A single sequence may stand after so many other lines, such as a title. */
    private static final int MOST_BEFORE_SEQUENCE = 8;

    /** A wrapped line may be shorter than the signature. So much of it is no coincidence. */
    private static final int LEAST_OF_SIGNATURE = 10;

    private Restoration() {}

    /** Throws what the methods of {@link StorageCode} throw. */
    public static Decoded restore(StorageCode code, SequenceReader reads, OutputStream file, Consumer<String> warnings)
            throws IOException {
        reads.skipTextInRecords();
        String signature = code.signature();
        Deque<String> early = new ArrayDeque<>();
        while (early.size() <= MOST_BEFORE_SEQUENCE && reads.advance()) {
            String start = reads.preview(StorageCode.MAX_BLOCK_LENGTH);
            if (start.startsWith(signature) || (start.length() >= LEAST_OF_SIGNATURE && signature.startsWith(start))) {
                reads.joinRemainingLines();
                long line = reads.line();
                Decoded decoded = code.decode(reads, file);
                if (!early.isEmpty() || reads.advance()) {
                    warnings.accept("line " + line + " begins a whole file; all other sequences were ignored");
                }
                return decoded;
            }
            early.add(start);
        }
        return code.decodeBlocks(
                () -> early.isEmpty() && reads.advance() ? reads.preview(StorageCode.MAX_BLOCK_LENGTH) : early.poll(),
                file);
    }
}
