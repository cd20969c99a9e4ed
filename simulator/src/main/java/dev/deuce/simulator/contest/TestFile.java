package dev.deuce.simulator.contest;

import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.io.document.SourceLocation;
import dev.deuce.simulator.io.document.Spelling;
import dev.deuce.simulator.io.document.TextFile;
import dev.deuce.simulator.io.files.OutputFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A test in the contest's format: the line {@code n t}, then A's string and B's string for each of the {@code t} cases.
 *
 * @param cases one to {@link #MAX_CASES} cases of the same length
 */
public record TestFile(List<Case> cases) {
    /** The longest message. */
    public static final int MAX_BITS = 5000;
    /** The most cases. */
    public static final int MAX_CASES = 5;

    private static final int MAX_BYTES = 1 << 20;

    /**
     * The messages of one exchange.
     *
     * @param a A's message
     * @param b B's message
     */
    public record Case(Bits a, Bits b) {
        /** Checks the messages with {@link TestFile#checkLengths}. */
        public Case {
            checkLengths(Lengths.of(a, b));
        }
    }

    /**
     * Checks and copies the cases.
     *
     * @throws IllegalArgumentException if there are none or too many, or their lengths differ
     */
    public TestFile {
        cases = List.copyOf(cases);
        if (cases.isEmpty() || cases.size() > MAX_CASES) {
            throw new IllegalArgumentException("a test file has 1 to " + MAX_CASES + " cases, not " + cases.size());
        }
        if (cases.stream().mapToInt(each -> each.a().length()).distinct().count() > 1) {
            throw new IllegalArgumentException("all cases of a test file must have the same length");
        }
    }

    /**
     * Checks that the format can hold messages of these lengths.
     *
     * @throws IllegalArgumentException if they differ or are not from 1 to {@link #MAX_BITS}
     */
    public static void checkLengths(Lengths lengths) {
        if (lengths.a() != lengths.b() || lengths.a() < 1 || lengths.a() > MAX_BITS) {
            throw new IllegalArgumentException(
                    "a test file needs two equal lengths from 1 to " + MAX_BITS + " bits, not " + lengths);
        }
    }

    /**
     * Reads a file of up to 1 MB in UTF-8, UTF-16 or UTF-32. Blank lines and extra spaces do not count.
     *
     * @throws IOException if it cannot be read, or with the line at which it breaks the format
     */
    public static TestFile read(Path file) throws IOException {
        return parse(file.toString(), TextFile.read(file, MAX_BYTES));
    }

    /**
     * Reads a stream to its end as {@link #read(Path)} reads a file, and leaves it open.
     *
     * @param name what messages call the stream
     * @throws IOException if it cannot be read, or with the line at which it breaks the format
     */
    public static TestFile read(InputStream in, String name) throws IOException {
        return parse(name, TextFile.read(in, name, MAX_BYTES));
    }

    private static TestFile parse(String name, String text) throws IOException {
        Tokens tokens = new Tokens(new StringReader(text));
        try {
            int length = tokens.number("the length n", MAX_BITS);
            int count = tokens.number("the number of cases t", MAX_CASES);
            List<Case> cases = new ArrayList<>();
            for (int i = 1; i <= count; i++) {
                cases.add(new Case(
                        tokens.bits("A's string of case " + i, length),
                        tokens.bits("B's string of case " + i, length)));
            }
            String more = tokens.nextOrEmpty("the end", MAX_BYTES, false);
            if (!more.isEmpty()) {
                throw new IOException("t is " + count + ", but more follows the last case: " + Spelling.quote(more));
            }
            return new TestFile(cases);
        } catch (IOException e) {
            throw SourceLocation.of(name, text, tokens.start()).error(String.valueOf(e.getMessage()));
        }
    }

    /** Returns the content of the file. */
    public String text() {
        StringBuilder text = new StringBuilder(cases.get(0).a().length() + " " + cases.size() + "\n");
        for (Case each : cases) {
            text.append(each.a()).append('\n').append(each.b()).append('\n');
        }
        return text.toString();
    }

    /**
     * Writes the file in one step, so that an earlier one is either kept or replaced whole.
     *
     * @throws IOException if it cannot be written
     */
    public void write(Path file) throws IOException {
        OutputFile.write(file, out -> out.write(text()));
    }
}
