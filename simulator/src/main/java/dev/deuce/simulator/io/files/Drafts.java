package dev.deuce.simulator.io.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The hidden files in which outputs grow until they are whole. A draft is named after its machine and process, so that a
 * later run can tell one that a killed process left from one that is still being written, even in a shared folder.
 */
public final class Drafts {
    private static final String PREFIX = ".deuce-";
    private static final String OF_THIS_MACHINE = PREFIX + Sha256.of(machine()).substring(0, 12) + "-";
    private static final Pattern WRITER = Pattern.compile(Pattern.quote(OF_THIS_MACHINE) + "(\\d{1,18})-[-0-9a-f]{36}");
    private static final Set<Path> OPEN = ConcurrentHashMap.newKeySet();

    private Drafts() {}

    /** Returns the name for a new draft, which must be {@linkplain #close closed}. */
    static Path beside(Path file) {
        Path draft =
                file.resolveSibling(OF_THIS_MACHINE + ProcessHandle.current().pid() + "-" + UUID.randomUUID());
        OPEN.add(draft);
        return draft;
    }

    static void close(Path draft) throws IOException {
        OPEN.remove(draft);
        Files.deleteIfExists(draft);
    }

    /** Deletes what is being written, as far as it can, because the process is about to end. */
    public static void abandonOpen() {
        OPEN.forEach(draft -> draft.toFile().delete());
    }

    /** Deletes, as far as it can, the drafts in a folder whose writers are known to have ended. */
    static void deleteOrphans(Path folder) {
        for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
            Matcher name = WRITER.matcher(file.getName());
            if (name.matches()
                    && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
                file.delete();
            }
        }
    }

    /**
     * Deletes every draft in a folder that the caller has to itself.
     *
     * @throws IOException if the folder cannot be listed or changed
     */
    public static void deleteAll(Path folder) throws IOException {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, PREFIX + "*-*-*-*-*")) {
            for (Path draft : drafts) {
                Files.deleteIfExists(draft);
            }
        }
    }

    /** Names the place within which process ids mean the same. Containers on one host are different places. */
    private static String machine() {
        try {
            return Files.readString(Path.of("/proc/sys/kernel/hostname"))
                    + Files.readSymbolicLink(Path.of("/proc/self/ns/pid"));
        } catch (IOException notLinux) {
            // Without a name, no other process's draft counts as being of this machine.
            return Objects.requireNonNullElse(
                    System.getenv("COMPUTERNAME"), UUID.randomUUID().toString());
        }
    }
}
