package dev.deuce.codings.store.sequences;

import dev.deuce.codings.store.sequences.FileLayout.Kind;
import dev.deuce.codings.store.sequences.LinePieces.Piece;
import dev.deuce.codings.store.sequences.SequenceRecords.Heading;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;

/**
 * Reads the sequences of a file one after the other, in constant memory. As a {@link Reader} it gives the symbols of the
 * present one. A character that is no symbol is passed on, to be found by whoever reads it.
 */
public final class SequenceReader extends Reader {
    private final FileDamage damage = new FileDamage();
    private final SequenceRecords records;
    private final boolean plain;
    private final boolean mayBeWrapped;
    private boolean skipsText;

    // The present sequence.
    private boolean open;
    private boolean ended;
    private Heading heading = new Heading(0, null);
    private String symbols = "";
    private int taken;

    /** Finds the encoding of a text from its first bytes. */
    @FunctionalInterface
    public interface Encoding {
        Charset of(byte[] start) throws IOException;
    }

    /** Starts before the first sequence. It leaves the stream open. */
    public SequenceReader(InputStream in, Encoding encoding, String alphabet) throws IOException {
        PieceQueue pieces = new PieceQueue(new LinePieces(in, encoding, damage));
        SymbolSpelling spelling = new SymbolSpelling(alphabet);
        // A table of one column differs from plain lines only by its header.
        Piece first = pieces.peek();
        if (first != null && first.text().strip().equalsIgnoreCase("Sequence") && !spelling.isSequence(first.text())) {
            pieces.skipLine();
        }
        List<Piece> lines = pieces.peekLines(FileLayout.SAMPLE);
        Optional<TableHeader> table = TableHeader.find(lines, spelling);
        FileLayout layout = FileLayout.of(lines.stream().map(Piece::text).toList(), spelling);
        plain = table.isEmpty() && layout.kind() == Kind.PLAIN;
        mayBeWrapped = plain && layout.mayBeWrapped();
        if (table.isPresent()) {
            records = new TableRecords(pieces, spelling, damage, table.get());
        } else if (layout.kind() == Kind.FASTQ) {
            records = new FastqRecords(pieces, spelling, damage);
        } else {
            records = new TextRecords(pieces, spelling, layout);
        }
    }

    /** Makes it leave out lines of other text that stand inside a record, which would spoil that record. */
    public void skipTextInRecords() {
        skipsText = true;
    }

    /** Tells whether the file is neither FASTA, FASTQ nor a table. */
    public boolean isPlain() {
        return plain;
    }

    /** Tells whether it takes lines for sequences that may be the parts of wrapped ones. */
    public boolean mayBeWrapped() {
        return mayBeWrapped;
    }

    /** Goes on to the next sequence, and tells whether there is one. */
    public boolean advance() throws IOException {
        do {
            taken = symbols.length();
        } while (loadSymbols());
        Heading next = ended ? null : records.next();
        heading = next == null ? heading : next;
        open = next != null;
        ended = !open;
        return open;
    }

    /** Returns the header of the present sequence or its name in a table, if it has one. */
    public Optional<String> name() {
        return Optional.ofNullable(heading.name());
    }

    /** Returns the line on which the present sequence, or its header, begins. */
    public long line() {
        return heading.line();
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

    /** Names the damage that was met so far, with its lines, in at most six sentences. Reading goes on after it. */
    public List<String> damage() {
        return damage.sentences();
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

    /** Tells whether the present sequence has more symbols. */
    @Override
    public boolean ready() throws IOException {
        return loadSymbols();
    }

    @Override
    public void close() {}

    /** Makes sure that there are symbols to take, unless the present sequence has ended. */
    private boolean loadSymbols() throws IOException {
        while (taken == symbols.length()) {
            String more = open ? records.symbols(skipsText) : null;
            if (more == null) {
                return false;
            }
            symbols = more;
            taken = 0;
        }
        return true;
    }
}
