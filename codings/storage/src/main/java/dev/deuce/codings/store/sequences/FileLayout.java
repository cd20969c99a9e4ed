package dev.deuce.codings.store.sequences;

import java.util.List;

/**
 * How the lines of a file make sequences, as its first lines show.
 *
 * @param wrapWidth for plain text, the length of a line that the next one continues; 0 if each line is a sequence
 */
record FileLayout(Kind kind, int wrapWidth) {
    /** The pieces that are looked at. */
    static final int SAMPLE = 64;

    enum Kind {
        PLAIN,
        FASTA,
        FASTQ
    }

    /** A file has headers if one comes before the first sequence. So a stray {@code >} further down changes nothing. */
    static FileLayout of(List<String> lines, SymbolSpelling spelling) {
        for (String line : lines) {
            if (line.startsWith(">")) {
                return new FileLayout(Kind.FASTA, 0);
            }
            if (line.startsWith("@")) {
                return new FileLayout(Kind.FASTQ, 0);
            }
            if (spelling.looksLikeSequence(line)) {
                break;
            }
        }
        return new FileLayout(
                Kind.PLAIN,
                wrapWidth(lines.stream()
                        .map(line -> spelling.symbolsOf(line).length())
                        .toList()));
    }

    /** Wrapped blocks show as full lines and a shorter one, and then the same again. */
    private static int wrapWidth(List<Integer> lengths) {
        int last = 0;
        while (last < lengths.size() && lengths.get(last).equals(lengths.get(0))) {
            last++;
        }
        int period = last + 1;
        boolean repeats = 2 * period <= lengths.size()
                && lengths.get(last) < lengths.get(0)
                && lengths.subList(0, period).equals(lengths.subList(period, 2 * period));
        return repeats ? lengths.get(0) : 0;
    }
}
