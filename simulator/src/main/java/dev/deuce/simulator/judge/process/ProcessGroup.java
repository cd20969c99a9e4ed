package dev.deuce.simulator.judge.process;

import java.io.File;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A process and those that it starts. On Linux {@code setsid} makes it the leader of a new session and process group,
 * which its descendants stay in when their parents exit. One that starts a session of its own, and any on another
 * system, is a member only if it is seen while its parent is.
 */
final class ProcessGroup {
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(5);
    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(2);
    private static final List<String> SETSID = Stream.of("/usr/bin/setsid", "/bin/setsid")
            .filter(file -> Procfs.AVAILABLE && new File(file).canExecute())
            .limit(1)
            .flatMap(file -> Stream.of(file, "--"))
            .toList();

    // Parents come first, so that a shell is ended before it can react to the end of its child.
    private final Set<ProcessHandle> members = new LinkedHashSet<>();
    private Set<Long> examined = Procfs.processes().collect(Collectors.toSet());
    private long leader;
    private boolean ended;
    private long peakBytes;

    synchronized Process start(List<String> command) throws IOException {
        if (ended) {
            throw new IOException("the judge is stopping");
        }
        Process process = new ProcessBuilder(
                        Stream.concat(SETSID.stream(), command.stream()).toList())
                .start();
        leader = process.pid();
        members.add(process.toHandle());
        return process;
    }

    /**
     * Takes a sample, and returns the most resident bytes so far. The kernel's own peak of each process shows a spike
     * between two samples; these peaks are not added up, since they may lie at different times.
     */
    synchronized long measure() {
        long total = 0;
        for (ProcessHandle member : living()) {
            Procfs.Memory memory = Procfs.memory(member.pid());
            total += memory.now();
            peakBytes = Math.max(peakBytes, Math.max(total, memory.peak()));
        }
        return peakBytes;
    }

    synchronized boolean isBusy() {
        return living().stream().anyMatch(member -> Procfs.isBusy(member.pid()));
    }

    /** Kills all members, and waits until they are gone. */
    synchronized void end() {
        long start = System.nanoTime();
        // A process may hand over to a child during one search, so it takes two in a row that find nothing.
        for (int empty = 0; empty < 2 && System.nanoTime() - start < PATIENCE_NANOS; ) {
            empty = living().isEmpty() ? empty + 1 : 0;
            members.forEach(ProcessHandle::destroyForcibly);
            LockSupport.parkNanos(empty == 0 ? PAUSE_NANOS : 0);
        }
        members.clear();
        ended = true;
    }

    private Set<ProcessHandle> living() {
        if (!Procfs.AVAILABLE) {
            members.addAll(members.stream()
                    .limit(1)
                    .flatMap(ProcessHandle::descendants)
                    .toList());
        } else if (!ended && leader != 0) {
            // No process can join a session after its birth, so each is examined once.
            List<Long> present = Procfs.processes().toList();
            present.stream()
                    .filter(pid -> !examined.contains(pid))
                    .flatMap(pid -> ProcessHandle.of(pid).stream())
                    .filter(process -> Procfs.isInSession(process.pid(), leader)
                            || process.parent().filter(members::contains).isPresent())
                    .forEach(members::add);
            examined = Set.copyOf(present);
        }
        members.removeIf(member -> !member.isAlive() || Procfs.isZombie(member.pid()));
        return members;
    }
}
