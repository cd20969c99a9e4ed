package dev.deuce.simulator.match;

import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** One thread's sign of life: a count that is odd during a call into a coding, and that a watchdog reads. */
final class Pulse {
    private final Thread thread = Thread.currentThread();
    private final AtomicLong count = new AtomicLong();
    // Published by the count.
    private String coding = "";
    private String call = "";
    private volatile @Nullable CodingException verdict;

    /** Returns false within another call, whose time this one is part of. */
    boolean enter(String codingName, String callName) {
        long before = count.getPlain();
        if (inCall(before)) {
            return false;
        }
        coding = codingName;
        call = callName;
        count.setRelease(before + 1);
        return true;
    }

    /** Throws if the watchdog gave up meanwhile, so that abandoned work does not go on. */
    void leave() {
        count.setRelease(count.getPlain() + 1);
        CodingException late = verdict;
        if (late != null) {
            verdict = null;
            throw late;
        }
    }

    void giveUp(CodingException why) {
        verdict = why;
    }

    /** Returns a number that identifies the call in progress, or nothing if there is none to wait for. */
    OptionalLong pending() {
        long now = count.get();
        return inCall(now) && verdict == null ? OptionalLong.of(now) : OptionalLong.empty();
    }

    Thread thread() {
        return thread;
    }

    String coding() {
        return coding;
    }

    String call() {
        return call;
    }

    private static boolean inCall(long count) {
        return (count & 1) == 1;
    }
}
