package dev.deuce.simulator.io.files;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Writes a draft beside a file and renames it, so that an earlier file is either kept or replaced whole. The new file
 * has the permissions of the earlier one. A {@link Device} is written to instead.
 */
public final class OutputFile {
    /** Text that need not fit in memory. */
    @FunctionalInterface
    public interface Content {
        /** Writes the text and leaves the writer open. */
        void writeTo(Writer out) throws IOException;
    }

    /** The bytes of a file. */
    @FunctionalInterface
    public interface Bytes {
        /** Writes the bytes and leaves the stream open. */
        void writeTo(OutputStream out) throws IOException;
    }

    private OutputFile() {}

    /**
     * Checks, without writing, that a path can take a file.
     *
     * @throws IOException unless it is a device, or a file or new name in a folder, and can be written
     */
    public static void checkWritable(Path file) throws IOException {
        Path folder = destination(file).getParent();
        String refusal = "cannot write " + file + ": ";
        if (Device.isAt(file)) {
            if (!Device.isWritable(file)) {
                throw new IOException(refusal + "it is not open for writing");
            }
            return;
        }
        if (folder == null || Files.isDirectory(file)) {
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
     * Checks, before any long work, that an option's file can be written and is none of the inputs. Of
     * an input that is a folder, the classes and what lies in {@code META-INF} count. It also clears away the drafts
     * that killed runs left beside the file.
     *
     * @throws IOException naming the file and the cause
     */
    public static void check(String option, Path file, List<Path> inputs) throws IOException {
        checkWritable(file);
        for (Path input : inputs) {
            if (overwrites(file, input) || isCodeIn(input, destination(file))) {
                throw new IOException(option + " would overwrite " + (Files.isDirectory(input) ? "a part of " : "")
                        + input + ", which this run reads or writes");
            }
        }
        if (!Device.isAt(file)) {
            Drafts.deleteOrphans(Objects.requireNonNull(destination(file).getParent()));
        }
    }

    /** Tells whether writing one path would replace the file at another. Neither need exist yet. */
    static boolean overwrites(Path file, Path other) throws IOException {
        return (Files.exists(file) && Files.exists(other))
                ? Files.isRegularFile(file) && Files.isSameFile(file, other)
                : destination(file).equals(destination(other));
    }

    private static boolean isCodeIn(Path folder, Path file) throws IOException {
        Path root = destination(folder);
        return file.startsWith(root.resolve("META-INF"))
                || (file.startsWith(root) && file.toString().endsWith(".class"));
    }

    /**
     * Writes a file as UTF-8.
     *
     * @throws IOException naming the file, if it cannot be written
     */
    public static void write(Path file, Content content) throws IOException {
        Bytes bytes = stream -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8));
            content.writeTo(out);
            out.flush();
        };
        if (!Device.isAt(file)) {
            writeTogether(Map.of(file, bytes));
            return;
        }
        checkWritable(file);
        try {
            Device.write(file, bytes);
        } catch (IOException e) {
            throw FileErrors.explain("cannot write " + file, e);
        }
    }

    /**
     * Writes files that belong together: none is replaced until all are on the disk. A device gets nothing unless its own
     * content is whole.
     *
     * @throws IOException naming the file that cannot be written
     */
    public static void writeTogether(Map<Path, Bytes> files) throws IOException {
        for (Path file : files.keySet()) {
            checkWritable(file);
        }
        Map<Path, Path> drafts = new LinkedHashMap<>();
        Path file = null;
        try {
            for (Map.Entry<Path, Bytes> content : files.entrySet()) {
                file = content.getKey();
                if (Device.isAt(file)) {
                    try (Spool spool = new Spool()) {
                        spool.fill(content.getValue());
                        Device.write(file, spool.open()::transferTo);
                    }
                } else {
                    Path draft = Drafts.beside(destination(file));
                    drafts.put(file, draft);
                    writeDraft(draft, file, content.getValue());
                }
            }
            for (Map.Entry<Path, Path> draft : drafts.entrySet()) {
                file = draft.getKey();
                Files.move(draft.getValue(), destination(file), StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException e) {
            throw FileErrors.explain("cannot write " + file, e);
        } finally {
            for (Path draft : drafts.values()) {
                Drafts.close(draft);
            }
        }
    }

    private static void writeDraft(Path draft, Path file, Bytes bytes) throws IOException {
        // Files.createTempFile would leave a new file readable by its owner only.
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            PosixFileAttributeView access = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
            if (access != null && Files.exists(file)) {
                copyAccess(Files.readAttributes(file, PosixFileAttributes.class), access);
            }
            bytes.writeTo(Channels.newOutputStream(channel));
            channel.force(true);
        }
    }

    private static void copyAccess(PosixFileAttributes earlier, PosixFileAttributeView draft) throws IOException {
        // A file system without permissions, such as FAT, shows the same for all files and may refuse to set them.
        if (!draft.readAttributes().permissions().equals(earlier.permissions())) {
            draft.setPermissions(earlier.permissions());
        }
        try {
            draft.setGroup(earlier.group());
            draft.setOwner(earlier.owner());
        } catch (FileSystemException notAllowed) {
            // Only root may give a file to another user, or to a group that its owner is not in.
        }
    }

    /**
     * Returns where a path leads, whether or not anything is there yet. A rename must replace that, and not a link.
     *
     * @throws IOException if a link cannot be read
     */
    public static Path destination(Path file) throws IOException {
        if (Device.isAt(file)) {
            return file.toAbsolutePath();
        }
        if (Files.exists(file)) {
            return file.toRealPath();
        }
        if (Files.isSymbolicLink(file) && Files.notExists(file)) {
            return destination(file.resolveSibling(Files.readSymbolicLink(file)));
        }
        Path absolute = file.toAbsolutePath();
        Path folder = absolute.getParent();
        return folder == null ? absolute : destination(folder).resolve(absolute.getFileName());
    }
}
