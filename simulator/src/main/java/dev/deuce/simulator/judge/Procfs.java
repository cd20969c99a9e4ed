package dev.deuce.simulator.judge;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** What Linux tells of processes. A process may end at any moment, so one that cannot be read counts as gone. */
final class Procfs {
    private static final File ROOT = new File("/proc");

    static final boolean AVAILABLE = memory(ProcessHandle.current().pid()).peak() > 0;

    /** The resident bytes of a process: the most since it started its program, and now. */
    record Memory(long peak, long now) {}

    private Procfs() {}

    /** The numbers of all processes, among some names that start with a letter. */
    static List<String> entries() {
        return names(ROOT);
    }

    static Memory memory(long pid) {
        String status = read(pid + "/status").orElse("");
        return new Memory(bytes(status, "\nVmHWM:"), bytes(status, "\nVmRSS:"));
    }

    /** The variables with which a process started its program, or nothing if it is another user's. */
    static Optional<String> environment(long pid) {
        return read(pid + "/environ");
    }

    /** Tells whether any thread of a process computes, or waits for a core or a disk. */
    static boolean busy(long pid) {
        return names(new File(ROOT, pid + "/task")).stream()
                .map(thread -> state(pid + "/task/" + thread))
                .anyMatch(state -> state == 'R' || state == 'D');
    }

    /** Tells whether a process has ended and only waits for its parent to notice. */
    static boolean zombie(long pid) {
        return state(Long.toString(pid)) == 'Z';
    }

    private static char state(String folder) {
        // The state follows the name, which is in parentheses and may hold any character.
        String stat = read(folder + "/stat").orElse("");
        int at = stat.lastIndexOf(") ");
        return at < 0 ? '?' : stat.charAt(at + 2);
    }

    private static long bytes(String status, String key) {
        int at = status.indexOf(key);
        return at < 0
                ? 0
                : Long.parseLong(status.substring(at + key.length(), status.indexOf(" kB", at))
                                .trim())
                        << 10;
    }

    private static List<String> names(File folder) {
        String[] names = folder.list();
        return names == null ? List.of() : Arrays.asList(names);
    }

    private static Optional<String> read(String path) {
        // Unlike a channel, this stream also works on a thread that has been interrupted.
        try (InputStream in = new FileInputStream(new File(ROOT, path))) {
            return Optional.of(new String(in.readAllBytes(), StandardCharsets.ISO_8859_1));
        } catch (IOException gone) {
            return Optional.empty();
        }
    }
}
