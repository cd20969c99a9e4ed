package dev.deuce.codings.store.format;

import dev.deuce.core.coding.Bits;
import dev.deuce.core.internal.Digests;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;

/** Takes a file piece by piece, for the length and the digest by which a restored file is known to be right. */
public final class FileDigest {
    static final int LENGTH_BITS = 48;
    static final int DIGEST_BITS = 128;

    /** The size of {@link #summary}. */
    public static final int BITS = LENGTH_BITS + DIGEST_BITS;

    private final MessageDigest sha256 = Digests.sha256();
    private long length;

    public void add(byte[] bytes, int from, int count) {
        sha256.update(bytes, from, count);
        length += count;
    }

    public long length() {
        return length;
    }

    /** Returns the length in bytes and the start of the SHA-256. It may be called once. */
    public Bits summary() {
        return Bits.join(
                Bits.ofNumber(length, LENGTH_BITS),
                Bits.ofBytes(sha256.digest()).slice(0, DIGEST_BITS));
    }

    /** Reads a stream to its end, and returns its summary. */
    public static Bits of(InputStream in) throws IOException {
        FileDigest digest = new FileDigest();
        byte[] buffer = new byte[1 << 16];
        for (int count; (count = in.read(buffer)) >= 0; ) {
            digest.add(buffer, 0, count);
        }
        return digest.summary();
    }

    /** Returns the length of the file that has a summary. */
    public static long lengthIn(Bits summary) {
        return summary.number(0, LENGTH_BITS);
    }

    /** Refuses a file whose two readings have different summaries. */
    public static void checkUnchanged(Bits first, Bits second) throws IOException {
        if (!first.equals(second)) {
            throw new IOException("the file changed while it was read");
        }
    }
}
