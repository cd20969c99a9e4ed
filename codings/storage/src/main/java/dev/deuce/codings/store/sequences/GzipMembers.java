package dev.deuce.codings.store.sequences;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * Unpacks the members of a gzip file (RFC 1952). The JDK's stream takes a later member with a bad header for the end of
 * the file, and cannot go on after a fault.
 *
 * <p>A fault ends this stream until it is taken. As an exception it would make the buffers above drop what they hold.
 */
final class GzipMembers extends InputStream {
    private static final int MAGIC_AND_DEFLATE = 0x1f8b08;
    private static final int HAS_HEADER_CHECK = 2;
    private static final int HAS_EXTRA = 4;
    private static final int HAS_NAME = 8;
    private static final int HAS_COMMENT = 16;
    private static final int RESERVED = 0xE0;
    private static final int TIME_AND_SYSTEM_BYTES = 6;
    private static final String CUT = "it ends too soon";

    private final InputStream in;
    private final Inflater inflater = new Inflater(true);
    private final CRC32 check = new CRC32();
    private final byte[] buffer = new byte[1 << 16];
    private int next;
    private int filled;
    private boolean inMember;
    private boolean searching;
    private @Nullable String fault;

    GzipMembers(InputStream in) {
        this.in = in;
    }

    static boolean begins(byte[] start) {
        return start.length > 1 && start[0] == 0x1f && start[1] == (byte) 0x8b;
    }

    /** Returns why the stream ended early, if it did, and lets it go on at the next member. */
    @Nullable
    String takeFault() {
        String taken = fault;
        fault = null;
        return taken;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        try {
            while (fault == null && (inMember || openMember())) {
                int count = inflate(bytes, offset, length);
                if (count > 0 || length == 0) {
                    return count;
                }
            }
        } catch (ZipException | DataFormatException e) {
            fault = String.valueOf(e.getMessage());
            inMember = false;
            searching = true;
        }
        return -1;
    }

    private int inflate(byte[] bytes, int offset, int length) throws IOException, DataFormatException {
        if (inflater.finished()) {
            if (number(4) != (int) check.getValue() || number(4) != (int) inflater.getBytesWritten()) {
                throw new ZipException("a member does not match its checksum");
            }
            inMember = false;
            return 0;
        }
        boolean more = hasByte();
        inflater.setInput(buffer, next, filled - next);
        int count = inflater.inflate(bytes, offset, length);
        next = filled - inflater.getRemaining();
        if (count == 0 && !more && !inflater.finished()) {
            throw new ZipException(CUT);
        }
        check.update(bytes, offset, count);
        return count;
    }

    private boolean openMember() throws IOException {
        // Tapes and some archivers pad a file with zeros. Zeros before a member may have replaced another.
        boolean padded = false;
        for (; hasByte() && buffer[next] == 0; next++) {
            padded = true;
        }
        if (!hasByte()) {
            return false;
        }
        if (padded && !searching) {
            throw new ZipException("zeros stand in place of a member");
        }
        int last = 0;
        for (int seen = 1; (last & 0xFFFFFF00) != MAGIC_AND_DEFLATE << 8 || (last & RESERVED) != 0; seen++) {
            if (searching && !hasByte()) {
                return false;
            }
            if (!searching && seen > Integer.BYTES) {
                throw new ZipException("a member has a bad header");
            }
            last = last << 8 | number(1);
        }
        skipHeader(last);
        inflater.reset();
        check.reset();
        searching = false;
        inMember = true;
        return true;
    }

    private void skipHeader(int flags) throws IOException {
        skipBytes(TIME_AND_SYSTEM_BYTES);
        skipBytes((flags & HAS_EXTRA) == 0 ? 0 : number(2));
        for (int texts = Integer.bitCount(flags & (HAS_NAME | HAS_COMMENT)); texts > 0; ) {
            texts -= number(1) == 0 ? 1 : 0;
        }
        skipBytes((flags & HAS_HEADER_CHECK) == 0 ? 0 : 2);
    }

    private void skipBytes(int count) throws IOException {
        for (int i = 0; i < count; i++) {
            number(1);
        }
    }

    /** Reads so many bytes, the lowest first. */
    private int number(int bytes) throws IOException {
        int number = 0;
        for (int i = 0; i < bytes; i++) {
            if (!hasByte()) {
                throw new ZipException(CUT);
            }
            number |= (buffer[next++] & 0xFF) << (Byte.SIZE * i);
        }
        return number;
    }

    private boolean hasByte() throws IOException {
        if (next == filled) {
            next = 0;
            filled = Math.max(0, in.read(buffer, 0, buffer.length));
        }
        return next < filled;
    }
}
