package dev.deuce.codings.store.sequences;

import dev.deuce.codings.store.sequences.FileLayout.Kind;
import dev.deuce.codings.store.sequences.LinePieces.Piece;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads the sequences of a file one after the other, in constant memory. As a {@link Reader} it gives the symbols of the
 * present one. A character that is no symbol is passed on, to be found by whoever reads it.
 */
public final class SequenceReader extends Reader {
    private final LinePieces pieces;
    private final Deque<Piece> ahead = new ArrayDeque<>();
    private final SymbolSpelling spelling;
    private final FileLayout layout;
    private boolean skipsText;
    private boolean joinsLines;

    // The present sequence.
    private boolean open;
    private @Nullable String name;
    private long line;
    private long lines;
    private long lengthOfLine;
    private String symbols = "";
    private int taken;

    /** Finds the encoding of a text from its first bytes. */
    @FunctionalInterface
    public interface Encoding {
        Charset of(byte[] start) throws IOException;
    }

    /** Starts before the first sequence. It leaves the stream open. */
    public SequenceReader(InputStream in, Encoding encoding, String alphabet) throws IOException {
        pieces = new LinePieces(in, encoding);
        spelling = new SymbolSpelling(alphabet);
        for (Piece piece; ahead.size() < FileLayout.SAMPLE && (piece = pieces.next()) != null; ) {
            ahead.add(piece);
        }
        layout = FileLayout.of(
                ahead.stream().filter(Piece::first).map(Piece::text).toList(), spelling);
    }

    /** Makes it leave out lines of other text that stand inside a record, which would spoil that record. */
    public void skipTextInRecords() {
        skipsText = true;
    }

    /** Makes all the rest of a file without headers a part of the present sequence. */
    public void joinRemainingLines() {
        joinsLines = true;
    }

    /** Tells whether the file has neither the headers of FASTA nor those of FASTQ. */
    public boolean isPlain() {
        return layout.kind() == Kind.PLAIN;
    }

    /** Goes on to the next sequence, and tells whether there is one. */
    public boolean advance() throws IOException {
        do {
            taken = symbols.length();
        } while (loadSymbols());
        if (name != null && layout.kind() == Kind.FASTQ && startsWith(peek(), "+")) {
            // A line of qualities may begin with any character, so they can only be counted.
            for (long skipped = 0; skipped <= lines; skipped++) {
                skipLine();
            }
        }
        while (isComment(peek())) {
            skipLine();
        }
        Piece first = peek();
        if (first == null) {
            return false;
        }
        line = first.line();
        name = isHeader(first) ? first.text().substring(1).strip() : null;
        if (name != null) {
            skipLine();
        }
        open = true;
        lines = 0;
        return true;
    }

    /** Returns the header of the present sequence, if it has one. */
    public Optional<String> name() {
        return Optional.ofNullable(name);
    }

    /** Returns the line on which the present sequence, or its header, begins. */
    public long line() {
        return line;
    }

    /** Returns the rest of the present sequence, or a start of it that is longer than a limit, and stays before that. */
    public String preview(int limit) throws IOException {
        StringBuilder start = new StringBuilder();
        while (start.length() <= limit && loadSymbols()) {
            start.append(symbols.substring(taken));
            taken = symbols.length();
        }
        symbols = start.toString();
        taken = 0;
        return symbols;
    }

    /** See {@link LinePieces#gzipFault}. */
    public Optional<String> gzipFault() {
        return pieces.gzipFault();
    }

    @Override
    public int read(char[] target, int offset, int length) throws IOException {
        if (!loadSymbols()) {
            return -1;
        }
        int count = Math.min(length, symbols.length() - taken);
        symbols.getChars(taken, taken + count, target, offset);
        taken += count;
        return count;
    }

    @Override
    public void close() {}

    /** Makes sure that there are symbols to take, unless the present sequence has ended. */
    private boolean loadSymbols() throws IOException {
        while (taken == symbols.length()) {
            Piece piece = peek();
            if (!open || piece == null || (piece.first() && !continues(piece))) {
                return false;
            }
            if (piece.first()) {
                lines++;
                lengthOfLine = 0;
                if (isComment(piece) || (skipsText && name != null && !spelling.looksLikeSequence(piece.text()))) {
                    skipLine();
                    continue;
                }
            }
            symbols = spelling.symbolsOf(ahead.remove().text());
            taken = 0;
            lengthOfLine += symbols.length();
        }
        return true;
    }

    private boolean continues(Piece line) {
        if (name != null) {
            // Where + is a symbol, the first line may begin with it.
            boolean qualities =
                    layout.kind() == Kind.FASTQ && startsWith(line, "+") && (lines > 0 || !spelling.has('+'));
            return !isHeader(line) && !qualities;
        }
        return lines == 0 || (isPlain() && (joinsLines || lengthOfLine == layout.wrapWidth()));
    }

    private boolean isHeader(Piece line) {
        return !isPlain() && startsWith(line, layout.kind() == Kind.FASTA ? ">" : "@");
    }

    private boolean isComment(@Nullable Piece line) {
        return (startsWith(line, ";") && !spelling.has(';')) || (startsWith(line, "#") && !spelling.has('#'));
    }

    private static boolean startsWith(@Nullable Piece piece, String prefix) {
        return piece != null && piece.text().startsWith(prefix);
    }

    private void skipLine() throws IOException {
        Piece following;
        do {
            ahead.poll();
            following = peek();
        } while (following != null && !following.first());
    }

    private @Nullable Piece peek() throws IOException {
        if (ahead.isEmpty()) {
            Piece piece = pieces.next();
            if (piece != null) {
                ahead.add(piece);
            }
        }
        return ahead.peek();
    }
}
