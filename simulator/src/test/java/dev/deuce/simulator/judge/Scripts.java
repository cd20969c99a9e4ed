package dev.deuce.simulator.judge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Shell programs for the test in which A holds 0011 and B 0101. They note their processes in a file. */
public record Scripts(Path pids) {
    /** That test, with two cases. */
    public static final String TEST = "4 2\n0011\n0101\n0011\n0101\n";

    /** Plays one tied round in each case. */
    public static final String CORRECT = "solve; solve";

    private static final String PRELUDE = """
            pids=$0; echo $$ >>"$pids"
            read -r name; read -r n t
            if [ "$name" = Algosia ]; then peer=0101; else peer=0011; fi
            begin() { read -r own; }
            move() { echo "$1"; read -r reply; }
            solve() { begin; move P; echo "! $peer"; }
            note() { echo $! >>"$pids"; }
            """;

    public List<String> command(String script) {
        return List.of("sh", "-c", PRELUDE + script, pids.toString());
    }

    public List<String> noted() throws IOException {
        return Files.exists(pids) ? Files.readAllLines(pids) : List.of();
    }

    /** The noted processes that still run. One that has ended but was not collected has no command. */
    public List<ProcessHandle> survivors() throws IOException {
        return noted().stream()
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)).stream())
                .filter(process -> process.info().command().isPresent())
                .toList();
    }
}
