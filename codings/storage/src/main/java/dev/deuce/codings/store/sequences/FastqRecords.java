package dev.deuce.codings.store.sequences;

import dev.deuce.codings.store.sequences.LinePieces.Piece;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sequences of FASTQ. That of a damaged record is given too, since it may be whole. */
final class FastqRecords implements SequenceRecords {
    /** So many characters that were counted as qualities can be searched again for the records among them. */
    private static final int MOST_KEPT = 1 << 20;

    private final PieceQueue pieces;
    private final SymbolSpelling spelling;
    private final FileDamage damage;
    private final List<Piece> qualities = new ArrayList<>();

    // The present record.
    private long line;
    private long length;
    private boolean inText;

    FastqRecords(PieceQueue pieces, SymbolSpelling spelling, FileDamage damage) {
        this.pieces = pieces;
        this.spelling = spelling;
        this.damage = damage;
    }

    @Override
    public @Nullable Heading next() throws IOException {
        String fault = line == 0 ? null : finishRecord();
        if (fault != null) {
            damage.add(line, "the FASTQ record " + fault);
            skipToRecord();
        }
        Piece header = afterComments();
        if (header != null && !header.startsWith('@')) {
            damage.add(header.line(), "this text belongs to no FASTQ record");
            skipToRecord();
            header = pieces.peek();
        }
        if (header == null) {
            return null;
        }
        pieces.skipLine();
        line = header.line();
        length = 0;
        return new Heading(line, header.text().substring(1).strip());
    }

    @Override
    public @Nullable String symbols(boolean skipsText) throws IOException {
        Piece piece = pieces.peek();
        if (piece == null) {
            return null;
        }
        if (piece.first()) {
            // Where + is a symbol, the first line may begin with it.
            if (piece.startsWith('@') || (piece.startsWith('+') && (length > 0 || !spelling.has('+')))) {
                return null;
            }
            if (spelling.isComment(piece.text())) {
                pieces.skipLine();
                return "";
            }
            inText = skipsText && !spelling.looksLikeSequence(piece.text());
        }
        String symbols = spelling.symbolsOf(pieces.take().text());
        length += symbols.length();
        return inText ? "" : symbols;
    }

    /** Passes the qualities, or returns what is wrong. They may begin with any character, so they are counted. */
    private @Nullable String finishRecord() throws IOException {
        Piece plus = pieces.peek();
        if (plus == null || !plus.startsWith('+')) {
            return plus == null ? "is cut before its + line" : "lacks its + line";
        }
        pieces.skipLine();
        long left = length;
        long kept = 0;
        qualities.clear();
        while ((left > 0 && pieces.peek() != null) || pieces.inLine()) {
            if (kept > MOST_KEPT) {
                qualities.clear();
                kept = 0;
            }
            Piece piece = pieces.take();
            qualities.add(piece);
            kept += piece.text().length();
            left -= SymbolSpelling.lengthWithoutEndSpaces(piece.text());
        }
        if (left == 0 && !swallowedRecord(afterComments())) {
            return null;
        }
        pieces.putBack(qualities);
        return "does not have one quality for each of its " + length + " symbols";
    }

    /** Short qualities and the lines after them may add up by chance. They are then uneven, or end inside a record. */
    private boolean swallowedRecord(@Nullable Piece following) {
        boolean odd = following != null && !following.startsWith('@');
        boolean header = false;
        for (int i = 0; i < qualities.size(); i++) {
            Piece piece = qualities.get(i);
            boolean last = i == qualities.size() - 1;
            Piece after = last ? following : qualities.get(i + 1);
            odd |= !last && piece.text().length() != qualities.get(0).text().length();
            header |= beginsRecord(piece, after);
        }
        return odd && header;
    }

    private void skipToRecord() throws IOException {
        for (Piece piece; (piece = pieces.peek()) != null; ) {
            pieces.skipLine();
            if (beginsRecord(piece, pieces.peek())) {
                pieces.putBack(List.of(piece));
                return;
            }
        }
    }

    /** A header is told from qualities that begin with @ by the sequence after it. */
    private boolean beginsRecord(Piece piece, @Nullable Piece after) {
        return piece.first()
                && piece.startsWith('@')
                && after != null
                && after.first()
                && !after.startsWith('@')
                && spelling.looksLikeSequence(after.text());
    }

    private @Nullable Piece afterComments() throws IOException {
        Piece piece;
        while ((piece = pieces.peek()) != null && spelling.isComment(piece.text())) {
            pieces.skipLine();
        }
        return piece;
    }
}
