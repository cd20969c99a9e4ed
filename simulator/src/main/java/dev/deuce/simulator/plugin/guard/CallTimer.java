package dev.deuce.simulator.plugin.guard;

import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Gives each call into a coding one deadline. A call costs its thread two stores to a counter. The time is kept by
 * whoever calls {@link #check}: a call is overdue once the counter has stood still for the whole limit, or at
 * once if it has called {@code System.exit}.
 */
public final class CallTimer {
    private static final long LONGEST_INTERVAL = 100_000_000;
    private static final InheritableThreadLocal<CallTimer> WATCHING = new InheritableThreadLocal<>();

    // Nobody checks the timer of a thread that is not watched.
    private static final ThreadLocal<Tracker> TRACKER =
            ThreadLocal.withInitial(() -> Objects.requireNonNullElseGet(WATCHING.get(), () -> new CallTimer(0))
                    .newTracker());

    /** Makes the exception for a call that is overdue. */
    @FunctionalInterface
    public interface Timeout {
        RuntimeException of(String coding, String call, Thread stuck);
    }

    private record Abandoned(long call, RuntimeException reason) {}

    private final long limit;
    private final Queue<Tracker> trackers = new ConcurrentLinkedQueue<>();

    private long checkedAt;

    public CallTimer(long limitNanos) {
        limit = limitNanos;
    }

    /** Returns the nanoseconds that should lie between two checks. */
    public long interval() {
        return Math.min(LONGEST_INTERVAL, limit / 4);
    }

    static Tracker ofThisThread() {
        return TRACKER.get();
    }

    /** Runs work on a new thread, whose calls and those of its children this timer then sees. */
    void watch(Runnable work) {
        WATCHING.set(this);
        work.run();
    }

    /** Throws if a call is overdue. Every call in progress into that coding will throw the same, if it ever returns. */
    public synchronized void check(long nowNanos, Timeout timeout) {
        // A longer gap means that the process was suspended, which is no fault of a coding.
        long passed = Math.min(interval(), nowNanos - checkedAt);
        checkedAt = nowNanos;
        for (Tracker tracker : trackers) {
            long call = tracker.count.get();
            Abandoned abandoned = tracker.abandoned;
            boolean waiting = (call & 1) == 1 && call == tracker.seen && (abandoned == null || abandoned.call != call);
            tracker.waited = waiting ? tracker.waited + passed : 0;
            tracker.seen = call;
            if (tracker.waited >= limit
                    || (waiting && Exits.caller(tracker.thread.getStackTrace()).isPresent())) {
                String coding = tracker.coding;
                RuntimeException reason = timeout.of(coding, tracker.call, tracker.thread);
                // If the call has just returned, the names may be those of the next one.
                if (tracker.count.get() == call) {
                    trackers.forEach(each -> each.abandon(coding, reason));
                    throw reason;
                }
            }
        }
    }

    Tracker newTracker() {
        trackers.removeIf(tracker -> !tracker.thread.isAlive());
        Tracker tracker = new Tracker();
        trackers.add(tracker);
        HeapReserve.register(tracker);
        return tracker;
    }

    /** The calls of one thread. */
    public static final class Tracker {
        final Thread thread = Thread.currentThread();
        // Goes up at the start and the end of a call, so an odd value identifies the call in progress.
        // Writing it makes the two names below visible to the thread that checks.
        private final AtomicLong count = new AtomicLong();
        String coding = "";
        String call = "";
        private volatile @Nullable Abandoned abandoned;
        // Guarded by the timer.
        private long seen;
        private long waited;
        // Guarded by HeapReserve: the call waits for memory, and takes none.
        boolean heldUp;

        /** Marks the start of a call. Returns false within another call, whose deadline covers this one. */
        public boolean enter(String codingName, String callName) {
            long before = count.getPlain();
            if ((before & 1) == 1) {
                return false;
            }
            coding = codingName;
            call = callName;
            count.setRelease(before + 1);
            return true;
        }

        /** Marks the end of a call, and throws if it was abandoned, so that the work around it stops. */
        public void leave() {
            long ended = count.getPlain();
            count.setRelease(ended + 1);
            Abandoned late = abandoned;
            if (late != null && late.call == ended) {
                throw late.reason;
            }
        }

        boolean inCall() {
            return (count.get() & 1) == 1;
        }

        private void abandon(String hungCoding, RuntimeException reason) {
            long current = count.get();
            if (coding.equals(hungCoding)) {
                abandoned = new Abandoned(current, reason);
            }
        }
    }
}
