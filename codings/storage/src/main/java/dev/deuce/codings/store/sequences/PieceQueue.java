package dev.deuce.codings.store.sequences;

import dev.deuce.codings.store.sequences.LinePieces.Piece;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pieces that are still to be read. They can be looked at first, and put back. */
final class PieceQueue {
    private final LinePieces source;
    private final Deque<Piece> ahead = new ArrayDeque<>();

    PieceQueue(LinePieces source) {
        this.source = source;
    }

    @Nullable
    Piece peek() throws IOException {
        if (ahead.isEmpty()) {
            Piece piece = source.next();
            if (piece != null) {
                ahead.add(piece);
            }
        }
        return ahead.peek();
    }

    /** Returns the starts of the lines among the next so many pieces. */
    List<Piece> peekLines(int pieces) throws IOException {
        List<Piece> taken = new ArrayList<>();
        while (taken.size() < pieces && peek() != null) {
            taken.add(take());
        }
        putBack(taken);
        return taken.stream().filter(Piece::first).toList();
    }

    /** Takes the piece that {@link #peek} has shown. */
    Piece take() {
        return ahead.remove();
    }

    void putBack(List<Piece> taken) {
        for (int i = taken.size() - 1; i >= 0; i--) {
            ahead.addFirst(taken.get(i));
        }
    }

    /** Tells whether the next piece continues a line. */
    boolean inLine() throws IOException {
        Piece piece = peek();
        return piece != null && !piece.first();
    }

    /** Skips the line that {@link #peek} has shown. */
    void skipLine() throws IOException {
        do {
            take();
        } while (inLine());
    }
}
