package dev.deuce.codings.store.sequences;

import dev.deuce.codings.store.sequences.LinePieces.Piece;
import java.util.ArrayList;
import java.util.List;

/** Splits a row into cells, quoted as Excel does it. It takes pieces, since a cell may not fit in memory. */
final class TableRow {
    private final char delimiter;
    private final List<StringBuilder> cells = new ArrayList<>(List.of(new StringBuilder()));
    private boolean blank = true;
    private boolean quoted;
    private boolean afterQuote;
    private boolean isLong;
    private long lastLine;

    TableRow(char delimiter) {
        this.delimiter = delimiter;
    }

    void add(Piece piece) {
        if (piece.first()) {
            (quoted ? " " : "\t".repeat(piece.tabs())).chars().forEach(c -> add((char) c));
        }
        for (int i = 0; i < piece.text().length(); i++) {
            add(piece.text().charAt(i));
        }
        isLong = piece.isLong();
        lastLine = piece.line();
    }

    private void add(char c) {
        if (c == '"' && (quoted || blank)) {
            afterQuote = quoted;
            quoted = !quoted;
            blank = false;
            return;
        }
        if (c == delimiter && !quoted) {
            cells.add(new StringBuilder());
            blank = true;
        } else {
            cells.get(cells.size() - 1).append(c);
            quoted |= afterQuote && c == '"';
            blank &= c == ' ';
        }
        afterQuote = false;
    }

    /** Tells whether a quote is open, so that the row goes on in the next line. */
    boolean isOpen() {
        return quoted;
    }

    /** Tells whether it has reached a column, in a line so long that more cells may follow. */
    boolean goesOnAfter(int column) {
        return isLong && size() > column;
    }

    long lastLine() {
        return lastLine;
    }

    int size() {
        return cells.size();
    }

    /** Returns a cell without the spaces round it. One that the row lacks is empty. */
    String cell(int column) {
        return column >= 0 && column < size()
                ? cells.get(column).toString().replace('\u00A0', ' ').strip()
                : "";
    }

    /** Forgets the text so far, and keeps the place. */
    void clear() {
        cells.forEach(cell -> cell.setLength(0));
    }
}
