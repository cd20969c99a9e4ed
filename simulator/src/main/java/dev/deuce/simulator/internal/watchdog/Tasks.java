package dev.deuce.simulator.internal.watchdog;

import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

/** Starts work on other threads, and passes on what it throws. */
public final class Tasks {
    private Tasks() {}

    /** Starts a thread that does not keep the JVM alive if its work never ends. */
    public static Thread startDaemon(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    /** Waits for a task, and returns or throws what it did. The caller must declare the task's checked exceptions. */
    public static <T> T resultOf(Future<T> task) throws InterruptedException {
        try {
            return task.get();
        } catch (ExecutionException e) {
            throw rethrow(Objects.requireNonNull(e.getCause()));
        }
    }

    /** Throws anything, checked or not. */
    @SuppressWarnings("unchecked") // The cast is erased, so anything can be thrown.
    public static <E extends Throwable> RuntimeException rethrow(Throwable thrown) throws E {
        throw (E) thrown;
    }
}
