package dev.deuce.codings.store;

import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import java.nio.charset.StandardCharsets;

/**
 * The frames of a file that is stored as one sequence: the signature, the version, a length and the bytes for each
 * chunk, and the summary. Only the last chunk is not full, so a writer need not know the length beforehand.
 */
final class SequenceFormat {
    static final int VERSION = 1;

    static final int VERSION_BITS = 8;
    static final Bits SIGNATURE = Bits.ofBytes("Deuce".getBytes(StandardCharsets.US_ASCII));
    static final int CHUNK_BYTES = 1 << 18;

    /** More than a length needs, so that damage is soon noticed. */
    static final int CHUNK_LENGTH_BITS = 32;

    static final int BUFFER_SYMBOLS = 1 << 10;

    private SequenceFormat() {}

    /** Whitens a frame, or undoes that. Frames are numbered from 0. */
    static Bits whitened(long frame, Bits bits) {
        return Whitening.keyed(frame).apply(Side.A, bits);
    }

    static String unknownVersion(long version) {
        return "it has version " + version + " of the stored format, but this Deuce reads only version " + VERSION;
    }
}
