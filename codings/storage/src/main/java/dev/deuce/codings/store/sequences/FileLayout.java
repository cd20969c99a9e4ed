package dev.deuce.codings.store.sequences;

import java.util.List;

/**
 * How the lines of a file make sequences, as its first lines show.
 *
 * @param wrapWidth for plain text, the length of a line that the next one continues; 0 if each line is a sequence
 * @param mayBeWrapped whether plain lines all have one width to which programs wrap, so that nothing shows where a block ends
 */
record FileLayout(Kind kind, int wrapWidth, boolean mayBeWrapped) {
    /** The pieces that are looked at. */
    static final int SAMPLE = 64;

    /** A wider line is more likely a whole block, if it alternates with a shorter one or the pattern comes only twice. */
    private static final int WIDEST_USUAL = 120;

    enum Kind {
        PLAIN,
        FASTA,
        FASTQ
    }

    /** A file has headers if one comes before the first sequence. So a stray {@code >} further down changes nothing. */
    static FileLayout of(List<String> lines, SymbolSpelling spelling) {
        for (String line : lines) {
            if (line.startsWith(">")) {
                return new FileLayout(Kind.FASTA, 0, false);
            }
            if (line.startsWith("@")) {
                return new FileLayout(Kind.FASTQ, 0, false);
            }
            if (spelling.looksLikeSequence(line)) {
                break;
            }
        }
        List<Integer> lengths =
                lines.stream().map(line -> spelling.symbolsOf(line).length()).toList();
        boolean even = lengths.size() > 1 && lengths.stream().distinct().count() == 1;
        return new FileLayout(Kind.PLAIN, wrapWidth(lengths), even && lengths.get(0) <= WIDEST_USUAL);
    }

    /**
     * Wrapped blocks show as full lines and a shorter one, and then the same again. Damaged reads of blocks that are not
     * wrapped can begin so too, so most of the sample must keep to it.
     */
    private static int wrapWidth(List<Integer> lengths) {
        int width = lengths.isEmpty() ? 0 : lengths.get(0);
        int full = (int) lengths.stream().takeWhile(length -> length == width).count();
        int period = full + 1;
        if (2 * period > lengths.size()
                || lengths.get(full) > width
                || (width > WIDEST_USUAL && (full == 1 || 3 * period > lengths.size()))) {
            return 0;
        }
        int records = 0;
        int covered = 0;
        int run = 0;
        for (int length : lengths) {
            boolean ends = length != width;
            records += ends && run == full && length < width ? 1 : 0;
            run = ends ? 0 : run + 1;
            covered = records * period + (run <= full ? run : 0);
        }
        return records >= 2 && 4 * covered >= 3 * lengths.size() ? width : 0;
    }
}
