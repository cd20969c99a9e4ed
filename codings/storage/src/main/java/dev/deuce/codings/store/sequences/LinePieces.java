package dev.deuce.codings.store.sequences;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Cuts text into its lines that are not blank, and a long line into pieces, so that no line has to fit in memory. */
final class LinePieces {
    private static final int BUFFER = 1 << 17;

    /** The last piece of a line has at least this much of it, so that a label such as -3' is not cut in two. */
    private static final int TAIL = 16;

    /**
     * A line or a part of one.
     *
     * @param line its number, from 1
     * @param first whether the line begins with it
     * @param tabs how many were left out at the start of the line, where they may be a table's empty cells
     */
    record Piece(String text, long line, boolean first, int tabs) {
        boolean startsWith(char c) {
            return text.charAt(0) == c;
        }

        /** Tells whether it is so long that its line may go on. */
        boolean isLong() {
            return text.length() > BUFFER / 2;
        }
    }

    private final Reader reader;
    private final @Nullable GzipMembers gzip;
    private final FileDamage damage;
    private final char[] buffer = new char[BUFFER];
    private int next;
    private int filled;
    private long line = 1;
    private long lastLine;
    private char previous;
    private int tabs;

    LinePieces(InputStream stream, SequenceReader.Encoding encoding, FileDamage damage) throws IOException {
        this.damage = damage;
        InputStream bytes = new BufferedInputStream(stream, BUFFER);
        gzip = GzipMembers.begins(peek(bytes)) ? new GzipMembers(bytes) : null;
        if (gzip != null) {
            bytes = new BufferedInputStream(gzip, BUFFER);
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
                String fault = gzip == null ? null : gzip.takeFault();
                if (fault == null) {
                    return null;
                }
                damage.add(line, "the gzip data is cut or damaged: " + fault);
                // What follows the gap does not continue the line before it.
                line += lastLine == line ? 1 : 0;
                continue;
            }
            while (lastLine != line && next < end && (buffer[next] <= ' ' || buffer[next] == '\uFEFF')) {
                previous = buffer[next++];
                tabs += previous == '\t' && tabs < BUFFER ? 1 : 0;
            }
            if (next < end) {
                end -= end == BUFFER && end - next > TAIL ? TAIL : 0;
                Piece piece = new Piece(new String(buffer, next, end - next), line, lastLine != line, tabs);
                lastLine = line;
                previous = buffer[end - 1];
                next = end;
                return piece;
            }
            if (end < filled) {
                line += previous == '\r' && buffer[next] == '\n' ? 0 : 1;
                tabs = 0;
                previous = buffer[next++];
            }
        }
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

    private static byte[] peek(InputStream bytes) throws IOException {
        bytes.mark(Integer.BYTES);
        byte[] start = bytes.readNBytes(Integer.BYTES);
        bytes.reset();
        return start;
    }
}
