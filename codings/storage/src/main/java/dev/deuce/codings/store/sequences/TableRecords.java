package dev.deuce.codings.store.sequences;

import dev.deuce.codings.store.sequences.LinePieces.Piece;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sequences of CSV or TSV. A row whose cell for one is empty, such as an unused well, holds none. */
final class TableRecords implements SequenceRecords {
    /** A quote that stays open for longer is taken for damage, so that it does not swallow the table. */
    private static final int MOST_LINES_OF_ROW = 100;

    private static final String OPEN_QUOTE = "a quote is not closed";

    private final PieceQueue pieces;
    private final SymbolSpelling spelling;
    private final FileDamage damage;
    private final TableHeader header;
    private final int nameColumn;
    private final String title;

    // The present row, and what is not yet given of its sequence.
    private TableRow row;
    private @Nullable String text;

    TableRecords(PieceQueue pieces, SymbolSpelling spelling, FileDamage damage, TableHeader header) throws IOException {
        this.pieces = pieces;
        this.spelling = spelling;
        this.damage = damage;
        this.header = header;
        nameColumn = header.nameColumn();
        row = header.row();
        title = row.cell(header.column());
        for (Piece piece; (piece = pieces.peek()) != null && piece.line() <= row.lastLine(); ) {
            pieces.take();
        }
    }

    @Override
    public @Nullable Heading next() throws IOException {
        for (Piece first; (first = pieces.peek()) != null; ) {
            readRow();
            String cell = row.cell(header.column());
            // A name may begin as a comment does.
            boolean comment = first.startsWith('#') && !spelling.looksLikeSequence(cell);
            // Tables that were joined repeat their header.
            if (!comment && !cell.isEmpty() && !cell.equals(title)) {
                text = cell;
                String name = row.cell(nameColumn);
                return new Heading(first.line(), name.isEmpty() ? null : name);
            }
            if (!comment && row.size() <= header.column()) {
                damage.add(first.line(), "the row ends before the column of the sequences");
            }
            if (pieces.inLine()) {
                pieces.skipLine();
            }
        }
        return null;
    }

    @Override
    public @Nullable String symbols(boolean skipsText) throws IOException {
        if (text != null) {
            String symbols = spelling.symbolsOf(text);
            text = null;
            return symbols;
        }
        if (!pieces.inLine()) {
            return null;
        }
        row.clear();
        row.add(pieces.take());
        if (row.isOpen() && !pieces.inLine()) {
            damage.add(row.lastLine(), OPEN_QUOTE);
        }
        return spelling.symbolsOf(row.cell(header.column()));
    }

    /** Stops at the first piece of a long line, whose rest is streamed. */
    private void readRow() throws IOException {
        List<Piece> taken = new ArrayList<>();
        row = new TableRow(header.delimiter());
        do {
            taken.add(pieces.take());
            row.add(taken.get(taken.size() - 1));
        } while (row.isOpen() && !pieces.inLine() && pieces.peek() != null && taken.size() < MOST_LINES_OF_ROW);
        if (row.isOpen() && !pieces.inLine()) {
            damage.add(taken.get(0).line(), OPEN_QUOTE);
            pieces.putBack(taken.subList(1, taken.size()));
            row = new TableRow(header.delimiter());
            row.add(taken.get(0));
        }
    }
}
