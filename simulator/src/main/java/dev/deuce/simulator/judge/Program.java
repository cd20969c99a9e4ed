package dev.deuce.simulator.judge;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;

/** A running program, which is ended with all its processes when it is closed or the JVM shuts down. */
final class Program implements AutoCloseable {
    private final ProcessTree tree;
    private final Thread hook;
    private final Process process;
    private final Lines output;
    private final ErrorTail errors;
    private volatile boolean sending;

    private Program(ProcessTree tree, Thread hook, Process process) {
        this.tree = tree;
        this.hook = hook;
        this.process = process;
        output = new Lines(process.getInputStream());
        errors = new ErrorTail(process.getErrorStream());
    }

    static Program start(List<String> command) throws IOException {
        ProcessTree tree = new ProcessTree();
        Thread hook = new Thread(tree::end, "deuce-judge-shutdown");
        unlessShuttingDown(() -> Runtime.getRuntime().addShutdownHook(hook));
        try {
            return new Program(tree, hook, tree.start(command));
        } catch (IOException e) {
            unlessShuttingDown(() -> Runtime.getRuntime().removeShutdownHook(hook));
            String program = command.get(0);
            String reason =
                    String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage());
            boolean inThisFolder = new File(program).getParent() == null && new File(program).isFile();
            throw new IOException(
                    "cannot start '" + program + "': " + reason.replaceFirst(".*error(=|: )\\d+,? *", "")
                            + (inThisFolder ? "; for the file in this folder, write ./" + program : ""),
                    e);
        }
    }

    /** Starts a thread that cannot keep the JVM alive, even if a process that escaped holds its pipe open. */
    static Thread background(String job, Runnable work) {
        Thread thread = new Thread(work, "deuce-judge-" + job);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    Process process() {
        return process;
    }

    ProcessTree tree() {
        return tree;
    }

    Lines output() {
        return output;
    }

    /** Writes a line, and blocks while the pipe is full. */
    void send(String line) {
        sending = true;
        try {
            process.getOutputStream().write((line + "\n").getBytes(StandardCharsets.US_ASCII));
            process.getOutputStream().flush();
        } catch (IOException brokenPipe) {
            // No fault in itself: the program's output and exit status tell what happened.
        } finally {
            sending = false;
        }
    }

    boolean sending() {
        return sending;
    }

    void closeInput() {
        try {
            process.getOutputStream().close();
        } catch (IOException brokenPipe) {
            // As in send.
        }
    }

    /** Describes how the program has exited. */
    String exit() {
        int status = process.exitValue();
        return "exit status " + status + (status > 128 && status <= 192 ? " (signal " + (status - 128) + ")" : "");
    }

    /** Ends the program and returns what it used. */
    TestResult.Usage finish() throws InterruptedException {
        tree.end();
        OptionalLong peak = Procfs.AVAILABLE ? OptionalLong.of(tree.measure()) : OptionalLong.empty();
        return new TestResult.Usage(peak, errors.await());
    }

    /** Throws during a shutdown, because the programs then die of a cause that deserves no verdict. */
    @Override
    public void close() throws IOException {
        tree.end();
        unlessShuttingDown(() -> Runtime.getRuntime().removeShutdownHook(hook));
    }

    private static void unlessShuttingDown(Runnable changeHooks) throws IOException {
        try {
            changeHooks.run();
        } catch (IllegalStateException shuttingDown) {
            throw new InterruptedIOException("the judge was stopped before its verdict");
        }
    }
}
