package dev.deuce.simulator.io.files;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Map;
import java.util.Optional;

/**
 * An output that is written to and never replaced: a device, a pipe, or an open descriptor such as {@code /dev/stdout},
 * whatever file lies behind that.
 */
public final class Device {
    private static final Path DESCRIPTORS = Path.of("/dev/fd");
    private static final Map<String, FileDescriptor> STANDARD =
            Map.of("1", FileDescriptor.out, "2", FileDescriptor.err);
    private static final int MOST_LINKS = 40;

    private Device() {}

    /** Tells whether a path is such an output. */
    public static boolean isAt(Path path) throws IOException {
        return descriptor(path).isPresent()
                || (Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path));
    }

    /** Tells whether a path is a name of this process's standard output. */
    public static boolean isStandardOutput(Path path) throws IOException {
        return descriptor(path).filter(entry -> entry.endsWith("1")).isPresent();
    }

    /** A descriptor that the shell did not open is likely to be one from which the JVM reads its own code. */
    static boolean isWritable(Path device) throws IOException {
        Optional<Path> entry = descriptor(device);
        return entry.isEmpty()
                ? Files.isWritable(device)
                : Files.exists(device)
                        && Files.getPosixFilePermissions(entry.get(), LinkOption.NOFOLLOW_LINKS)
                                .contains(PosixFilePermission.OWNER_WRITE);
    }

    static void write(Path device, OutputFile.Bytes bytes) throws IOException {
        Optional<FileDescriptor> standard =
                descriptor(device).map(entry -> STANDARD.get(entry.getFileName().toString()));
        if (standard.isPresent()) {
            // Opened again, a file behind it would have a second position, and the two would write over each other.
            bytes.writeTo(new FileOutputStream(standard.get()));
            return;
        }
        try (OutputStream out = Files.newOutputStream(device, StandardOpenOption.APPEND)) {
            bytes.writeTo(out);
        }
    }

    /** Returns the entry in this process's folder of descriptors through which a path leads. */
    private static Optional<Path> descriptor(Path path) throws IOException {
        Path at = path.toAbsolutePath();
        for (int links = 0; links < MOST_LINKS && Files.isDirectory(DESCRIPTORS); links++) {
            Path folder = at.getParent();
            if (folder != null
                    && Files.isDirectory(folder)
                    && folder.toRealPath().equals(DESCRIPTORS.toRealPath())) {
                return Optional.of(at);
            }
            if (!Files.isSymbolicLink(at)) {
                break;
            }
            at = at.resolveSibling(Files.readSymbolicLink(at));
        }
        return Optional.empty();
    }
}
