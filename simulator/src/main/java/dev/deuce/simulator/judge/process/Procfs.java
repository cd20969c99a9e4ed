package dev.deuce.simulator.judge.process;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.stream.Stream;

/** What Linux tells of processes; see proc(5). A process may end at any moment, and then reads as empty. */
final class Procfs {
    static final boolean AVAILABLE = memory(ProcessHandle.current().pid()).peak() > 0;

    /** The resident bytes of a process: the most since it started its program, and now. */
    record Memory(long peak, long now) {}

    private Procfs() {}

    static Stream<Long> processes() {
        return list("/proc").filter(name -> Character.isDigit(name.charAt(0))).map(Long::valueOf);
    }

    static boolean isInSession(long pid, long session) {
        // After the name, which may hold any character, come the state, the parent, the group and the session.
        String stat = read("/proc/" + pid + "/stat");
        return stat.substring(stat.lastIndexOf(')') + 1).matches("(?s)( \\S+){3} " + session + " .*");
    }

    /** Threads share their memory, but one that has exited shows none, and that may be the main thread. */
    static Memory memory(long pid) {
        return threads(pid)
                .filter(status -> status.contains("\nVmRSS:"))
                .findFirst()
                .map(status -> new Memory(bytes(status, "\nVmHWM:"), bytes(status, "\nVmRSS:")))
                .orElse(new Memory(0, 0));
    }

    /** Tells whether any thread computes, or waits for a core or a disk. */
    static boolean isBusy(long pid) {
        return threads(pid).anyMatch(status -> status.contains("\nState:\tR") || status.contains("\nState:\tD"));
    }

    /** Tells whether all threads have ended, and the process only waits for its parent to notice. */
    static boolean isZombie(long pid) {
        return AVAILABLE && threads(pid).allMatch(status -> status.contains("\nState:\tZ"));
    }

    private static Stream<String> threads(long pid) {
        return list("/proc/" + pid + "/task").map(thread -> read("/proc/" + pid + "/task/" + thread + "/status"));
    }

    private static long bytes(String status, String key) {
        int at = status.indexOf(key);
        return at < 0
                ? 0
                : 1024
                        * Long.parseLong(status.substring(at + key.length(), status.indexOf(" kB", at))
                                .trim());
    }

    private static Stream<String> list(String folder) {
        return Stream.of(Objects.requireNonNullElse(new File(folder).list(), new String[0]));
    }

    private static String read(String file) {
        // Unlike a channel, this stream also works on a thread that has been interrupted.
        try (InputStream in = new FileInputStream(file)) {
            return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
        } catch (IOException gone) {
            return "";
        }
    }
}
