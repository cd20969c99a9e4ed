package dev.deuce.simulator.cli.output;

import dev.deuce.simulator.io.files.Drafts;
import dev.deuce.simulator.plugin.guard.Exits;
import dev.deuce.simulator.plugin.guard.HeapReserve;
import java.io.PrintWriter;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a plug-in's {@code System.exit} from ending a command. The JVM lives while a shutdown hook runs, so the hook
 * waits for the command, to which the exit is a call that never returns, and then halts with a status of failure.
 */
public final class ExitGuard {
    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final int MOST_FAILED_POLLS = 200;
    private static final String MESSAGE = "deuce: a plug-in called System.exit";

    /** What began the shutdown. */
    private enum Cause {
        UNKNOWN,
        DEUCE_OR_SIGNAL,
        WATCHED_CALL,
        OTHER_CALL
    }

    private static volatile Runnable onEarlyEnd = () -> {};

    private final Thread main = Thread.currentThread();
    private final PrintWriter err;
    private volatile @Nullable Integer status;
    private Cause cause = Cause.UNKNOWN;

    private ExitGuard(PrintWriter err) {
        this.err = err;
    }

    /** Runs the command and exits with its status, which is not success if anything else has asked to exit. */
    public static void runAndExit(IntSupplier command, PrintWriter err) {
        ExitGuard guard = new ExitGuard(err);
        Runtime.getRuntime().addShutdownHook(new Thread(guard::onShutdown, "deuce-shutdown"));
        int status = ExitStatus.EXAMINED_FAILED;
        try {
            status = command.getAsInt();
        } catch (RuntimeException | Error bug) {
            bug.printStackTrace(err);
        } finally {
            guard.status = status;
            System.exit(status);
        }
    }

    /** Sets what prints the results so far if the command cannot finish, as after Ctrl-C. */
    public static void onEarlyEnd(Runnable report) {
        onEarlyEnd = report;
    }

    private void onShutdown() {
        try {
            for (int failures = 0; failures < MOST_FAILED_POLLS; LockSupport.parkNanos(PAUSE_NANOS)) {
                try {
                    if (mayEnd()) {
                        break;
                    }
                } catch (OutOfMemoryError e) {
                    // Another plug-in has filled the heap, which the command may yet survive.
                    failures++;
                }
            }
            if (status == null) {
                onEarlyEnd.run();
                Drafts.abandonOpen();
            }
        } finally {
            if (cause != Cause.DEUCE_OR_SIGNAL) {
                Integer last = status;
                Runtime.getRuntime()
                        .halt(last == null || last == ExitStatus.SUCCESS ? ExitStatus.EXAMINED_FAILED : last);
            }
        }
    }

    /** Only a watchdog lets the command go on without the thread that asked to exit. */
    private boolean mayEnd() {
        if (cause == Cause.UNKNOWN) {
            cause = findCause();
        }
        return cause != Cause.WATCHED_CALL
                || status != null
                || signalled()
                || Exits.caller(main.getStackTrace()).isPresent();
    }

    private Cause findCause() {
        for (Map.Entry<Thread, StackTraceElement[]> thread :
                Thread.getAllStackTraces().entrySet()) {
            Optional<StackTraceElement> caller = Exits.caller(thread.getValue());
            if (caller.isPresent() && !caller.get().getClassName().equals(ExitGuard.class.getName())) {
                err.println(MESSAGE + " in " + caller.get());
                return HeapReserve.isInCall(thread.getKey()) ? Cause.WATCHED_CALL : Cause.OTHER_CALL;
            }
        }
        if (status != null || signalled()) {
            return Cause.DEUCE_OR_SIGNAL;
        }
        // The stack of a virtual thread is not listed.
        err.println(MESSAGE);
        return Cause.OTHER_CALL;
    }

    /** The JVM answers Ctrl-C and other signals with a thread that asks to exit, and waits there for this hook. */
    private static boolean signalled() {
        return Thread.getAllStackTraces().values().stream()
                .flatMap(Stream::of)
                .anyMatch(frame -> frame.getClassName().startsWith("java.lang.Terminator"));
    }
}
