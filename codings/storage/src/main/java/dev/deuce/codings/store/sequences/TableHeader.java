package dev.deuce.codings.store.sequences;

import dev.deuce.codings.store.sequences.LinePieces.Piece;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The header of a table of sequences. What stands above it, such as a title, is no part of the table.
 *
 * @param column that of the sequences
 */
record TableHeader(char delimiter, TableRow row, int column) {
    private static final Pattern SEQUENCE = Pattern.compile("(?i)#? ?sequences?");
    private static final Pattern KIND_OF_SEQUENCE = Pattern.compile("(?i)#?(\\w+[ _])?sequences?( ?[(\\[5].*)?");
    private static final List<Pattern> NAMES = Stream.of(
                    "#? ?name", "(sequence|seq|oligo|strand).?(name|id)", ".*name", "(.*[ _#])?id")
            .map(name -> Pattern.compile(name, Pattern.CASE_INSENSITIVE))
            .toList();

    /** A word may consist of symbols by chance, as "Tag" does, but hardly a longer one. */
    private static final int LONGEST_WORD = 8;

    /** Looks for one in the first lines of a file. */
    static Optional<TableHeader> find(List<Piece> lines, SymbolSpelling spelling) {
        long end = lines.stream()
                .filter(line -> line.startsWith('>')
                        || line.startsWith('@')
                        || (line.text().length() > LONGEST_WORD && spelling.isSequence(line.text())))
                .mapToLong(Piece::line)
                .findFirst()
                .orElse(Long.MAX_VALUE);
        if (lines.isEmpty() || end == lines.get(0).line()) {
            return Optional.empty();
        }
        List<TableHeader> found = new ArrayList<>();
        for (char delimiter : new char[] {'\t', ',', ';'}) {
            List<TableRow> rows = rows(lines, delimiter);
            byTitle(delimiter, rows, spelling)
                    .or(() -> byContent(delimiter, rows, spelling))
                    .filter(header -> header.row.lastLine() < end)
                    .ifPresent(found::add);
        }
        return found.stream().max(Comparator.comparingInt(header -> header.row.size()));
    }

    /** Returns the column of the names, or -1. */
    int nameColumn() {
        return NAMES.stream()
                .flatMap(name -> columns(row, name))
                .filter(name -> name != column)
                .findFirst()
                .orElse(-1);
    }

    private static Optional<TableHeader> byTitle(char delimiter, List<TableRow> rows, SymbolSpelling spelling) {
        for (int i = 0; i < rows.size(); i++) {
            TableRow row = rows.get(i);
            List<TableRow> below = rows.subList(i + 1, rows.size());
            // Where the delimiter is a symbol, a sequence could hold a looser title by chance.
            Optional<Integer> column = columns(row, SEQUENCE)
                    .findFirst()
                    .or(() -> columns(row, spelling.has(delimiter) ? SEQUENCE : KIND_OF_SEQUENCE)
                            .max(Comparator.comparingLong(at -> below.stream()
                                    .mapToLong(other -> other.cell(at).length())
                                    .sum())));
            if (column.isPresent() && row.size() > 1 && haveCells(below, column.get(), spelling)) {
                return Optional.of(new TableHeader(delimiter, row, column.get()));
            }
        }
        return Optional.empty();
    }

    /** Takes the column with the most symbols, if a row with a word in that column stands above them. */
    private static Optional<TableHeader> byContent(char delimiter, List<TableRow> rows, SymbolSpelling spelling) {
        if (spelling.has(delimiter)) {
            return Optional.empty();
        }
        long[] symbols = new long[rows.stream().mapToInt(TableRow::size).max().orElse(1)];
        int column = 0;
        for (TableRow row : rows) {
            for (int at = 0; at < row.size(); at++) {
                symbols[at] +=
                        spelling.looksLikeSequence(row.cell(at)) ? row.cell(at).length() : 0;
                column = symbols[at] > symbols[column] ? at : column;
            }
        }
        for (int i = 0; i < rows.size() && symbols[column] > 0; i++) {
            TableRow row = rows.get(i);
            String cell = row.cell(column);
            if (spelling.isSequence(cell) || (cell.length() > LONGEST_WORD && spelling.looksLikeSequence(cell))) {
                break;
            }
            if (row.size() > 1
                    && !cell.isEmpty()
                    && !spelling.isComment(row.cell(0))
                    && fits(row, column, rows.subList(i + 1, rows.size()))) {
                return Optional.of(new TableHeader(delimiter, row, column));
            }
        }
        return Optional.empty();
    }

    private static boolean fits(TableRow header, int column, List<TableRow> below) {
        long fitting = below.stream()
                .filter(row -> row.size() == header.size() || row.goesOnAfter(column))
                .count();
        return 2 * fitting > below.size();
    }

    /** Plain lines may have a title or a comment that reads like a header. */
    private static boolean haveCells(List<TableRow> rows, int column, SymbolSpelling spelling) {
        return rows.stream()
                        .filter(row -> !spelling.isComment(row.cell(0)))
                        .mapToInt(row -> row.size() > 1 || row.goesOnAfter(column) ? 1 : -1)
                        .sum()
                >= 0;
    }

    private static Stream<Integer> columns(TableRow row, Pattern title) {
        return IntStream.range(0, row.size())
                .filter(at -> title.matcher(row.cell(at)).matches())
                .boxed();
    }

    private static List<TableRow> rows(List<Piece> lines, char delimiter) {
        List<TableRow> rows = new ArrayList<>();
        for (Piece line : lines) {
            if (rows.isEmpty() || !rows.get(rows.size() - 1).isOpen()) {
                rows.add(new TableRow(delimiter));
            }
            rows.get(rows.size() - 1).add(line);
        }
        return rows;
    }
}
