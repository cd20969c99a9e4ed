package dev.deuce.simulator.contest;

import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.UUID;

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
     * Checks, without writing, that a path can take a test file.
     *
     * @throws IOException if it is not a regular file or a new name in a folder that can be written
     */
    public static void checkWritable(Path file) throws IOException {
        Path folder = destination(file).getParent();
        String refusal = "cannot write " + file + ": ";
        if (folder == null || (Files.exists(file) && !Files.isRegularFile(file))) {
            throw new IOException(refusal + "it is not a regular file");
        }
        if (!Files.isDirectory(folder)) {
            throw new IOException(refusal + "there is no folder " + folder);
        }
        if (!Files.isWritable(folder) || (Files.exists(file) && !Files.isWritable(file))) {
            throw new IOException(refusal + "permission denied");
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
        checkWritable(file);
        Path destination = destination(file);
        // Files.createTempFile would leave the result readable by its owner only.
        Path draft = destination.resolveSibling(".deuce-" + UUID.randomUUID());
        try {
            Files.writeString(draft, text(), StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
            Files.move(draft, destination, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new IOException("cannot write " + file + ": " + e.getMessage(), e);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Follows a link, which the move would otherwise replace. */
    private static Path destination(Path file) throws IOException {
        return Files.isRegularFile(file) ? file.toRealPath() : file.toAbsolutePath();
    }
}
