package dev.deuce.codings.store.sequences;

import java.io.IOException;
import java.io.Writer;

/**
 * Writes sequences so that {@link SequenceReader} reads them back. As a {@link Writer} it takes the symbols of a long
 * sequence, between {@link #begin} and {@link #end}. A name has no line break.
 */
public final class SequenceWriter extends Writer {
    /** A spreadsheet takes a cell that begins so for a formula, even in quotes. A space before it is no symbol. */
    private static final String FORMULA_STARTS = "=+-@";

    private enum Format {
        LINES(""),
        FASTA(""),
        CSV(","),
        TSV("\t");

        private final String delimiter;

        Format(String delimiter) {
            this.delimiter = delimiter;
        }
    }

    private final Format format;
    private final boolean table;
    private final Writer out;
    private boolean hasHeader;
    private boolean atStartOfCell;

    private SequenceWriter(Format format, Writer out) {
        this.format = format;
        this.out = out;
        table = !format.delimiter.isEmpty();
    }

    /** Picks FASTA for .fa, .fasta and .fna, a table for .csv and .tsv, and otherwise a sequence a line. */
    public static SequenceWriter forFile(String fileName, Writer out) {
        Format format = fileName.matches("(?is).*\\.(fa|fasta|fna)")
                ? Format.FASTA
                : fileName.matches("(?is).*\\.csv")
                        ? Format.CSV
                        : fileName.matches("(?is).*\\.tsv") ? Format.TSV : Format.LINES;
        return new SequenceWriter(format, out);
    }

    /** Writes a whole sequence. */
    public void write(String name, String symbols) throws IOException {
        writeName(name);
        out.write(table ? cell(symbols) : symbols);
        out.write('\n');
    }

    @Override
    public void write(char[] symbols, int offset, int length) throws IOException {
        if (!table) {
            out.write(symbols, offset, length);
        } else if (length > 0) {
            out.write(escaped(new String(symbols, offset, length), atStartOfCell));
            atStartOfCell = false;
        }
    }

    /** Begins a sequence whose symbols are then written to this writer. Its cell is quoted, as they are not yet known. */
    public void begin(String name) throws IOException {
        writeName(name);
        out.write(table ? "\"" : "");
        atStartOfCell = true;
    }

    /** Ends the sequence that was begun. */
    public void end() throws IOException {
        out.write(table ? "\"\n" : "\n");
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    /** Leaves the writer beneath open. */
    @Override
    public void close() {}

    private void writeName(String name) throws IOException {
        if (table) {
            out.write((hasHeader ? "" : "Name" + format.delimiter + "Sequence\n") + cell(name) + format.delimiter);
            hasHeader = true;
        } else if (format == Format.FASTA) {
            out.write(">" + name + "\n");
        }
    }

    /** Quotes only where it must, since an order form may take quotes for symbols. */
    private static String cell(String text) {
        String escaped = escaped(text, true);
        boolean bare = escaped.equals(text) && text.chars().noneMatch(c -> c == ',' || c == ';' || c == '\t');
        return bare ? text : '"' + escaped + '"';
    }

    private static String escaped(String text, boolean atStart) {
        boolean formula = atStart && !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0;
        return (formula ? " " : "") + text.replace("\"", "\"\"");
    }
}
