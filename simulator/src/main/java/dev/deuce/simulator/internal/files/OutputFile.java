package dev.deuce.simulator.internal.files;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.UUID;

/** Writes UTF-8 text in one step, so that an earlier file is either kept or replaced whole. */
public final class OutputFile {
    /** Text that need not fit in memory. */
    @FunctionalInterface
    public interface Content {
        /** Writes the text and leaves the writer open. */
        void writeTo(Writer out) throws IOException;
    }

    private static final String DRAFT = ".deuce-";

    private OutputFile() {}

    /**
     * Checks, without writing, that a path can take a file.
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

    /**
     * Checks, before any long work, that an option's file can be written and is none of the inputs.
     *
     * @throws IOException naming the file and the cause
     */
    public static void check(String option, Path file, List<Path> inputs) throws IOException {
        checkWritable(file);
        for (Path input : inputs) {
            if (overwrites(file, input)) {
                throw new IOException(option + " would overwrite " + input + ", which this run reads or writes");
            }
        }
    }

    /** Tells whether writing one path would replace the file at another. Neither need exist yet. */
    static boolean overwrites(Path file, Path other) throws IOException {
        return (Files.exists(file) && Files.exists(other))
                ? Files.isSameFile(file, other)
                : destination(file).equals(destination(other));
    }

    /**
     * Writes a file.
     *
     * @throws IOException naming the file, if it cannot be written
     */
    public static void write(Path file, Content content) throws IOException {
        checkWritable(file);
        Path destination = destination(file);
        // Files.createTempFile would leave the result readable by its owner only.
        Path draft = destination.resolveSibling(DRAFT + UUID.randomUUID());
        try {
            try (FileChannel channel =
                            FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
                    Writer out = new BufferedWriter(
                            new OutputStreamWriter(Channels.newOutputStream(channel), StandardCharsets.UTF_8))) {
                content.writeTo(out);
                out.flush();
                channel.force(true);
            }
            Files.move(draft, destination, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw FileErrors.explain("cannot write " + file, e);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /**
     * Deletes what writes into a folder left behind when their process was killed. None may be in progress.
     *
     * @throws IOException if the folder cannot be listed or changed
     */
    public static void deleteDrafts(Path folder) throws IOException {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, DRAFT + "*-*-*-*-*")) {
            for (Path draft : drafts) {
                Files.deleteIfExists(draft);
            }
        }
    }

    /** Resolves symbolic links, so that the move replaces the file and not a link to it. */
    private static Path destination(Path file) throws IOException {
        if (Files.isRegularFile(file)) {
            return file.toRealPath();
        }
        Path absolute = file.toAbsolutePath();
        Path folder = absolute.getParent();
        return folder != null && Files.isDirectory(folder)
                ? folder.toRealPath().resolve(absolute.getFileName())
                : absolute;
    }
}
