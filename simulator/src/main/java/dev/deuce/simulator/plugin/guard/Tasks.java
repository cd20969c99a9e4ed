package dev.deuce.simulator.plugin.guard;

import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

/** Passes on what work on another thread throws. */
public final class Tasks {
    private Tasks() {}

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
