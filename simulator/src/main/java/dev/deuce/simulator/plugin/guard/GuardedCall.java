package dev.deuce.simulator.plugin.guard;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * Calls into one coding. Each is timed by the {@link Watchdog} that runs the thread, and throws {@link CodingException} if
 * the coding throws or returns null.
 *
 * @param loader the thread's context during a call, where the coding's libraries look for their services
 */
record GuardedCall(String coding, ClassLoader loader) {
    GuardedCall named(String name) {
        return new GuardedCall(name, loader);
    }

    <T> T make(String call, Callable<T> code) {
        return make(call, null, code);
    }

    /** @param refusal the exception by which this call may refuse, which is no fault and passes unchanged */
    <T> T make(String call, @Nullable Class<? extends RuntimeException> refusal, Callable<T> code) {
        CallTimer.Tracker tracker = CallTimer.ofThisThread();
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        boolean outermost = tracker.enter(coding, call);
        int releases = HeapReserve.releases();
        T result;
        try {
            HeapReserve.admit(tracker);
            thread.setContextClassLoader(loader);
            result = code.call();
        } catch (Throwable thrown) {
            if (thrown instanceof OutOfMemoryError error
                    && (error instanceof HeapReserve.Exhausted || HeapReserve.recover(releases, tracker))) {
                // Either this coding is barred, or it is not at fault.
                HeapReserve.admit(tracker);
                throw error;
            }
            throw refusal != null && refusal.isInstance(thrown)
                    ? refusal.cast(thrown)
                    : CodingException.threw(coding, call, thrown);
        } finally {
            thread.setContextClassLoader(before);
            if (outermost) {
                tracker.leave();
            }
        }
        if (result == null) {
            throw CodingException.returnedNull(coding, call);
        }
        return result;
    }
}
