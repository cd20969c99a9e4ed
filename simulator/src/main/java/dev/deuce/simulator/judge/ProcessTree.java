package dev.deuce.simulator.judge;

import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A process and all that descend from it.
 *
 * <p>A process joins if its parent is a member. One whose parent ended before it was seen has been adopted by an
 * ancestor of the judge; on Linux it joins if it has inherited a variable with a random name that only the root was
 * given. A handle knows when its process started, so a number that is used again never leads to a stranger.
 */
final class ProcessTree {
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(5);
    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(2);

    private final String mark = "DEUCE_JUDGE_" + UUID.randomUUID().toString().replace("-", "");
    // Parents come first, so that a shell is ended before it can react to the end of its child.
    private final Set<ProcessHandle> members = new LinkedHashSet<>();
    private Set<String> strangers = new HashSet<>(Procfs.entries());
    private final Set<ProcessHandle> adopters = Stream.iterate(
                    ProcessHandle.current().parent(), Optional::isPresent, last -> last.flatMap(ProcessHandle::parent))
            .flatMap(Optional::stream)
            .collect(Collectors.toSet());
    private boolean closed;
    private long peakBytes;

    /** Starts the root, unless the tree has been ended. */
    synchronized Process start(List<String> command) throws IOException {
        if (closed) {
            throw new IOException("the judge is stopping");
        }
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put(mark, "1");
        Process root = builder.start();
        members.add(root.toHandle());
        return root;
    }

    /**
     * Takes a sample, and returns the most resident bytes so far. The kernel's own peak of each process shows a spike
     * between two samples; these peaks are not added up, since they may lie at different times.
     */
    synchronized long measure() {
        if (closed) {
            return peakBytes;
        }
        discover();
        long total = 0;
        for (ProcessHandle member : members) {
            Procfs.Memory memory = Procfs.memory(member.pid());
            total += memory.now();
            peakBytes = Math.max(peakBytes, Math.max(total, memory.peak()));
        }
        return peakBytes;
    }

    /** Tells whether a member is known to be at work. */
    synchronized boolean busy() {
        return members.stream().anyMatch(member -> Procfs.busy(member.pid()));
    }

    /** Kills all members, and waits until they are gone. */
    synchronized void end() {
        long start = System.nanoTime();
        // A process may hand over to a child during one search, so it takes two in a row that find nothing.
        int cleanSearches = closed ? 2 : 0;
        while (cleanSearches < 2 && System.nanoTime() - start < PATIENCE_NANOS) {
            boolean settled = discover();
            members.forEach(ProcessHandle::destroyForcibly);
            if (settled && members.stream().allMatch(member -> Procfs.zombie(member.pid()))) {
                cleanSearches++;
            } else {
                cleanSearches = 0;
                LockSupport.parkNanos(PAUSE_NANOS);
            }
        }
        closed = true;
    }

    /** Brings the members up to date. Returns false if some process could not be placed yet. */
    private boolean discover() {
        members.removeIf(member -> !member.isAlive());
        if (!Procfs.AVAILABLE) {
            members.stream()
                    .limit(1)
                    .toList()
                    .forEach(root -> root.descendants().forEach(members::add));
            return true;
        }
        boolean settled = true;
        Set<String> former = strangers;
        List<String> entries = Procfs.entries();
        strangers = new HashSet<>(2 * entries.size());
        for (String entry : entries) {
            if (former.contains(entry) || !Character.isDigit(entry.charAt(0))) {
                strangers.add(entry);
            } else {
                settled &= ProcessHandle.of(Long.parseLong(entry))
                        .map(process -> place(process, former))
                        .orElse(true);
            }
        }
        return settled;
    }

    private boolean place(ProcessHandle process, Set<String> knownStrangers) {
        if (members.contains(process)) {
            return true;
        }
        ProcessHandle parent = process.parent().orElse(null);
        if (members.contains(parent)) {
            members.add(process);
        } else if (parent == null || parent.pid() == 1 || adopters.contains(parent)) {
            return placeOrphan(process);
        } else if (knownStrangers.contains(Long.toString(parent.pid()))) {
            strangers.add(Long.toString(process.pid()));
        } else {
            return false;
        }
        return true;
    }

    private boolean placeOrphan(ProcessHandle process) {
        boolean busy = Procfs.busy(process.pid());
        Optional<String> environment = Procfs.environment(process.pid());
        if (environment.filter(variables -> variables.contains(mark)).isPresent()) {
            members.add(process);
        } else if (busy && environment.filter(String::isEmpty).isPresent()) {
            // It is empty for a moment while a process loads another program.
            return false;
        } else {
            strangers.add(Long.toString(process.pid()));
        }
        return true;
    }
}
