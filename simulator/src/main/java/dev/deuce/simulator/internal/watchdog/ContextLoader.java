package dev.deuce.simulator.internal.watchdog;

import dev.deuce.core.coding.Coding;
import java.util.concurrent.Callable;

/** Calls a coding with its own class loader as the thread's context, where its libraries look for their services. */
public final class ContextLoader {
    private ContextLoader() {}

    /** Returns a coding that sets the loader for every call into the given one, its protocols, players and walks. */
    public static Coding around(ClassLoader loader, Coding coding) {
        return new CodingProxy(null, (call, code) -> call(loader, code)).around(coding);
    }

    /** Makes one call, and returns or throws what it does. */
    public static <T> T call(ClassLoader loader, Callable<T> code) {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        try {
            return code.call();
        } catch (Exception e) {
            throw Tasks.rethrow(e);
        } finally {
            thread.setContextClassLoader(before);
        }
    }
}
