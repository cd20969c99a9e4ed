package dev.deuce.codings.store.sequences;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Cuts text into its lines that are not blank, and a long line into pieces, so that no line has to fit in memory. */
final class LinePieces {
    private static final int BUFFER = 1 << 17;

    /**
     * A line or a part of one.
     *
     * @param line its number, from 1
     * @param first whether the line begins with it
     */
    record Piece(String text, long line, boolean first) {}

    private final Reader reader;
    private final char[] buffer = new char[BUFFER];
    private int next;
    private int filled;
    private long line = 1;
    private long lastLine;
    private char previous;
    private @Nullable String gzipFault;

    LinePieces(InputStream stream, SequenceReader.Encoding encoding) throws IOException {
        InputStream bytes = new BufferedInputStream(stream, BUFFER);
        byte[] start = peek(bytes);
        if (start.length > 1 && ((start[0] & 0xFF) | ((start[1] & 0xFF) << Byte.SIZE)) == GZIPInputStream.GZIP_MAGIC) {
            bytes = new BufferedInputStream(unzipped(bytes));
        }
        reader = new InputStreamReader(bytes, encoding.of(peek(bytes)));
    }

    /** Returns the next piece, or null at the end. Spaces are left in it, apart from those at the start of a line. */
    @Nullable
    Piece next() throws IOException {
        while (true) {
            int end = next;
            while (end < filled && buffer[end] != '\n' && buffer[end] != '\r') {
                end++;
            }
            if (end == filled && filled - next < BUFFER) {
                if (refill()) {
                    continue;
                }
                // The last line has no line end, and refilling has moved it.
                end = filled;
            }
            if (next == filled) {
                return null;
            }
            while (lastLine != line && next < end && (buffer[next] <= ' ' || buffer[next] == '\uFEFF')) {
                previous = buffer[next++];
            }
            if (next < end) {
                Piece piece = new Piece(new String(buffer, next, end - next), line, lastLine != line);
                lastLine = line;
                previous = buffer[end - 1];
                next = end;
                return piece;
            }
            if (end < filled) {
                line += previous == '\r' && buffer[next] == '\n' ? 0 : 1;
                previous = buffer[next++];
            }
        }
    }

    /** Tells why compressed text ended early. What came before may still be enough to restore a file. */
    Optional<String> gzipFault() {
        return Optional.ofNullable(gzipFault);
    }

    /** Keeps the unfinished line and fills the buffer after it. Tells whether there was more. */
    private boolean refill() throws IOException {
        System.arraycopy(buffer, next, buffer, 0, filled - next);
        filled -= next;
        next = 0;
        int before = filled;
        for (int count = 0; count >= 0 && filled < BUFFER; ) {
            count = reader.read(buffer, filled, BUFFER - filled);
            filled += Math.max(0, count);
        }
        return filled > before;
    }

    /** A fault ends the stream. As an exception it would make the buffers above drop what they had already got. */
    private InputStream unzipped(InputStream compressed) {
        return new FilterInputStream(compressed) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                if (gzipFault != null) {
                    return -1;
                }
                try {
                    in = in instanceof GZIPInputStream ? in : new GZIPInputStream(in, BUFFER);
                    return in.read(bytes, offset, length);
                } catch (ZipException | EOFException e) {
                    gzipFault = e.getMessage() == null ? "it ends too soon" : e.getMessage();
                    return -1;
                }
            }
        };
    }

    private static byte[] peek(InputStream bytes) throws IOException {
        bytes.mark(Integer.BYTES);
        byte[] start = bytes.readNBytes(Integer.BYTES);
        bytes.reset();
        return start;
    }
}
