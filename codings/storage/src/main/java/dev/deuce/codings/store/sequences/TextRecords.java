package dev.deuce.codings.store.sequences;

import dev.deuce.codings.store.sequences.LinePieces.Piece;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The sequences of FASTA, or of plain lines. */
final class TextRecords implements SequenceRecords {
    private final PieceQueue pieces;
    private final SymbolSpelling spelling;
    private final boolean fasta;
    private final int wrapWidth;

    // The present sequence.
    private boolean named;
    private boolean begun;
    private long lengthOfLine;

    TextRecords(PieceQueue pieces, SymbolSpelling spelling, FileLayout layout) {
        this.pieces = pieces;
        this.spelling = spelling;
        fasta = layout.kind() == FileLayout.Kind.FASTA;
        wrapWidth = layout.wrapWidth();
    }

    @Override
    public @Nullable Heading next() throws IOException {
        Piece first;
        while ((first = pieces.peek()) != null && spelling.isComment(first.text())) {
            pieces.skipLine();
        }
        if (first == null) {
            return null;
        }
        begun = false;
        named = isHeader(first);
        if (named) {
            pieces.skipLine();
        }
        return new Heading(first.line(), named ? first.text().substring(1).strip() : null);
    }

    @Override
    public @Nullable String symbols(boolean skipsText) throws IOException {
        Piece piece = pieces.peek();
        if (piece == null) {
            return null;
        }
        if (piece.first()) {
            if (named ? isHeader(piece) : begun && (fasta || lengthOfLine != wrapWidth)) {
                return null;
            }
            begun = true;
            lengthOfLine = 0;
            if (spelling.isComment(piece.text()) || (skipsText && named && !spelling.looksLikeSequence(piece.text()))) {
                pieces.skipLine();
                return "";
            }
        }
        String symbols = spelling.symbolsOf(pieces.take().text());
        lengthOfLine += symbols.length();
        return symbols;
    }

    private boolean isHeader(Piece line) {
        return fasta && line.startsWith('>');
    }
}
