package dev.deuce.simulator.plugin.guard;

import java.util.Optional;
import java.util.stream.Stream;

/** Finds calls of {@code System.exit} on a thread's stack. Such a call blocks for as long as a shutdown hook runs. */
public final class Exits {
    private Exits() {}

    /** Returns the line that called {@code System.exit} or {@code Runtime.exit}, if the stack is in such a call. */
    public static Optional<StackTraceElement> caller(StackTraceElement[] stack) {
        return Stream.of(stack)
                .dropWhile(frame -> !frame.getClassName().equals("java.lang.Shutdown"))
                .filter(frame -> !frame.getClassName().matches("(java|jdk|sun)\\..*"))
                .findFirst();
    }
}
