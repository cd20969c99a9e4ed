package dev.deuce.simulator.cli.store;

import dev.deuce.simulator.cli.output.Progress;
import dev.deuce.simulator.io.document.TextFile;
import dev.deuce.simulator.io.files.FileErrors;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;

/** The file that a command reads, or standard input. It counts what is read, for the progress bar. */
final class Input {
    static final Path STANDARD = Path.of("-");

    private static final int KILOBYTE = 1000;

    private final Path file;
    private final InputStream standard;
    private final AtomicLong read = new AtomicLong();

    /** Refuses a file that is not there, before any long work. */
    Input(Path file, InputStream standard) throws IOException {
        this.file = file;
        this.standard = standard;
        if (!file.equals(STANDARD) && (Files.isDirectory(file) || !Files.isReadable(file))) {
            throw new IOException(file + ": "
                    + (Files.isDirectory(file)
                            ? "is a directory, not a file"
                            : Files.exists(file) ? "permission denied" : "no such file"));
        }
    }

    String name() {
        return file.equals(STANDARD) ? "standard input" : file.toString();
    }

    Charset encoding(byte[] start) throws IOException {
        return TextFile.encoding(start, name());
    }

    boolean canBeReadTwice() {
        return !file.equals(STANDARD) && Files.isRegularFile(file);
    }

    InputStream open() throws IOException {
        return counted(file.equals(STANDARD) ? standard : Files.newInputStream(file));
    }

    /** Starts the count again, on a stream of this input's bytes. Its failures pass whatever writes the output. */
    InputStream counted(InputStream stream) {
        read.set(0);
        return new FilterInputStream(stream) {
            @Override
            public int read(byte[] bytes, int offset, int length) {
                try {
                    int count = in.read(bytes, offset, length);
                    read.addAndGet(Math.max(0, count));
                    return count;
                } catch (IOException e) {
                    throw new UncheckedIOException(FileErrors.explain(name(), e));
                }
            }

            /** The JDK looks for a further member of a gzip file only if this is positive, and a pipe may say 0. */
            @Override
            public int available() {
                return 1;
            }
        };
    }

    Progress showProgress(PrintWriter err, String task) throws IOException {
        long total = kilobytes();
        return new Progress(err, task + ", kB", () -> new Progress.State(kilobytesRead(), total, ""));
    }

    /** Returns its size, or -1 if that is not known. */
    long kilobytes() throws IOException {
        return canBeReadTwice() ? Files.size(file) / KILOBYTE + 1 : -1;
    }

    long kilobytesRead() {
        return read.get() / KILOBYTE;
    }
}
