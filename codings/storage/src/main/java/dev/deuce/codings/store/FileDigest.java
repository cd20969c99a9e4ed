package dev.deuce.codings.store;

import dev.deuce.core.coding.Bits;
import dev.deuce.core.internal.Digests;
import java.security.MessageDigest;

/** Takes a file piece by piece, for the length and the digest by which a restored file is known to be right. */
final class FileDigest {
    static final int LENGTH_BITS = 48;
    static final int DIGEST_BITS = 128;

    /** The size of {@link #summary}. */
    static final int BITS = LENGTH_BITS + DIGEST_BITS;

    private final MessageDigest sha256 = Digests.sha256();
    private long length;

    void add(byte[] bytes, int count) {
        sha256.update(bytes, 0, count);
        length += count;
    }

    long length() {
        return length;
    }

    /** Returns the length in bytes and the start of the SHA-256. It may be called once. */
    Bits summary() {
        return Bits.join(
                Bits.ofNumber(length, LENGTH_BITS),
                Bits.ofBytes(sha256.digest()).slice(0, DIGEST_BITS));
    }
}
