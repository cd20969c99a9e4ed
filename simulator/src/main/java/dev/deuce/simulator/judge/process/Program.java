package dev.deuce.simulator.judge.process;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/** A running program, which is ended with all its processes when it is closed or the JVM shuts down. */
public final class Program implements AutoCloseable {
    /** Whether this platform tells the memory of a process. */
    public static final boolean MEASURES_MEMORY = Procfs.AVAILABLE;

    /** Whether {@link #kill} found the program running, and at what. */
    public enum Killed {
        NO,
        WHILE_IDLE,
        WHILE_BUSY,
        WHILE_SENT_TO
    }

    private final ProcessGroup group = new ProcessGroup();
    private final Thread shutdownHook = new Thread(group::end, "deuce-judge-shutdown");
    private final String name;
    private final Process process;
    private final OutputLines output;
    private final ErrorTail errors;
    private volatile boolean sending;
    private volatile Killed killed = Killed.NO;

    /** Starts a program. Where {@code setsid} starts it, a failure shows only in {@link #checkStarted}. */
    public Program(List<String> command) throws IOException {
        name = command.get(0);
        unlessShuttingDown(() -> Runtime.getRuntime().addShutdownHook(shutdownHook));
        try {
            process = group.start(command);
        } catch (IOException e) {
            close();
            throw cannotStart(
                    String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage()));
        }
        output = new OutputLines(process);
        errors = new ErrorTail(process.getErrorStream());
    }

    /** Starts a thread that cannot keep the JVM alive, even if it is blocked on a pipe for ever. */
    public static Thread startDaemon(String job, Runnable work) {
        Thread thread = new Thread(work, "deuce-judge-" + job);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    public Process process() {
        return process;
    }

    public OutputLines output() {
        return output;
    }

    /** Writes a line, and blocks while the pipe is full. The last line is empty, and closes the pipe instead. */
    public void send(String line) {
        sending = true;
        try {
            if (line.isEmpty()) {
                process.getOutputStream().close();
            } else {
                process.getOutputStream().write((line + "\n").getBytes(StandardCharsets.US_ASCII));
                process.getOutputStream().flush();
            }
        } catch (IOException brokenPipe) {
            // No fault in itself: the program's output and exit status tell what happened.
        } finally {
            sending = false;
        }
    }

    /** Takes a sample, and returns the most resident bytes that its processes have held so far. */
    public long measureMemory() {
        return group.measure();
    }

    /** Ends the program, if it still runs, and all that it has started. */
    public void kill() {
        if (process.isAlive() && killed == Killed.NO) {
            killed = sending ? Killed.WHILE_SENT_TO : group.isBusy() ? Killed.WHILE_BUSY : Killed.WHILE_IDLE;
        }
        group.end();
    }

    public Killed killed() {
        return killed;
    }

    /** Returns the end of the standard error of a program that has ended. */
    public String errorTail() throws InterruptedException {
        return errors.await();
    }

    /** Throws if the program has ended in the way of a {@code setsid} that could not run it. */
    public void checkStarted() throws IOException, InterruptedException {
        String tail = process.isAlive() || process.exitValue() == 0 ? "" : errorTail();
        if (tail.startsWith("setsid: ") && tail.contains(name)) {
            throw cannotStart(tail.substring(tail.lastIndexOf(": ") + 2));
        }
    }

    /** Throws during a shutdown, because the programs then die of a cause that deserves no verdict. */
    @Override
    public void close() throws IOException {
        group.end();
        unlessShuttingDown(() -> Runtime.getRuntime().removeShutdownHook(shutdownHook));
    }

    private IOException cannotStart(String reason) {
        boolean inThisFolder = new File(name).getParent() == null && new File(name).isFile();
        return new IOException("cannot start '" + name + "': " + reason.replaceFirst(".*error(=|: )\\d+,? *", "")
                + (inThisFolder ? "; for the file in this folder, write ./" + name : ""));
    }

    private static void unlessShuttingDown(Runnable changeHooks) throws IOException {
        try {
            changeHooks.run();
        } catch (IllegalStateException shuttingDown) {
            throw new InterruptedIOException("the judge was stopped before its verdict");
        }
    }
}
