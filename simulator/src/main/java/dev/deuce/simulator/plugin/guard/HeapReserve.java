package dev.deuce.simulator.plugin.guard;

import dev.deuce.simulator.plugin.guard.CallTimer.Tracker;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a run going when a coding fills the heap and does not let go. Some memory is set aside. When the heap runs out,
 * the calls in progress are left to end, one coding is barred from further calls, and a block is released for the rest
 * of the run. Java does not tell who owns memory, so the coding is the one whose call failed first, or else the one
 * that was called last.
 *
 * <p>The state is static because the heap is. Nothing here may allocate between the error and the release.
 */
public final class HeapReserve {
    private static final Runtime RUNTIME = Runtime.getRuntime();
    private static final int BLOCKS = 2;
    private static final int BLOCK_BYTES = (int) Math.min(32 << 20, RUNTIME.maxMemory() / 16);
    private static final int PAUSE_MILLIS = 10;
    private static final int MOST_PAUSES = 1000;

    /** Names the barred coding. As an error of this kind, it ends the work and is not counted as a failed trial. */
    public static final class Exhausted extends OutOfMemoryError {
        private static final long serialVersionUID = 1L;

        public final String coding;
        public final transient Thread thread = Thread.currentThread();

        private Exhausted(String coding, String reason) {
            super(reason);
            this.coding = coding;
        }
    }

    // Guarded by the class.
    private static final List<byte[]> blocks = new ArrayList<>();
    private static final List<WeakReference<Tracker>> trackers = new ArrayList<>();
    private static final Map<String, String> barred = new LinkedHashMap<>();
    private static @Nullable Tracker firstToFail;

    private static volatile boolean recovering;
    private static volatile boolean anyBarred;
    private static volatile int releases;

    private HeapReserve() {}

    /** Sets the memory aside. If a coding was barred and the memory has come back, it may be called again. */
    public static synchronized void fill() {
        if (anyBarred) {
            System.gc();
        }
        if (!recovering && !heapIsFull()) {
            barred.clear();
            anyBarred = false;
            while (blocks.size() < BLOCKS) {
                blocks.add(new byte[BLOCK_BYTES]);
            }
        }
    }

    /** Returns the number of releases so far, by which work can tell later whether it met a full heap. */
    public static int releases() {
        return releases;
    }

    /** Tells whether calls are held up until a block is released. */
    public static boolean recovering() {
        return recovering;
    }

    /** Lets a call that has been entered go ahead, or throws {@link Exhausted} if its coding is barred. */
    public static void admit(Tracker call) {
        if (recovering || anyBarred) {
            synchronized (HeapReserve.class) {
                if (recovering) {
                    awaitRelease(call);
                }
                String reason = barred.get(call.coding);
                if (reason != null) {
                    throw new Exhausted(call.coding, reason);
                }
            }
        }
    }

    /**
     * Answers an {@link OutOfMemoryError}, and tells whether there is room again.
     *
     * @param before the {@link #releases} when the work began
     * @param call the call that threw it, if one did
     */
    public static synchronized boolean recover(int before, @Nullable Tracker call) {
        if (releases == before && (recovering || (!blocks.isEmpty() && heapIsFull() && latest() != null))) {
            recovering = true;
            firstToFail = firstToFail == null ? call : firstToFail;
            awaitRelease(call);
        }
        return releases != before;
    }

    /** Plays a trial, and plays it again if it found the heap full through the fault of a coding that it does not call. */
    public static <T> T retrying(LongFunction<T> trial, long number) {
        while (true) {
            int before = releases;
            try {
                return trial.apply(number);
            } catch (OutOfMemoryError e) {
                if (e instanceof Exhausted || !recover(before, null)) {
                    throw e;
                }
            }
        }
    }

    /** Returns the name of the first coding that was barred, and why. */
    public static synchronized Optional<String> blame() {
        return barred.entrySet().stream().findFirst().map(entry -> entry.getKey() + ": " + entry.getValue());
    }

    /** Tells whether a thread is inside a call into a coding. */
    public static synchronized boolean isInCall(Thread thread) {
        return trackers.stream()
                .map(WeakReference::get)
                .anyMatch(tracker -> tracker != null && tracker.thread.equals(thread) && tracker.inCall());
    }

    static synchronized void register(Tracker tracker) {
        trackers.removeIf(each -> each.refersTo(null));
        trackers.add(new WeakReference<>(tracker));
    }

    /** A call that is still in progress would take the block as well, so the release waits for it a while. */
    private static void awaitRelease(@Nullable Tracker own) {
        int before = releases;
        if (own != null) {
            own.heldUp = true;
        }
        try {
            for (int i = 0; i < MOST_PAUSES && releases == before && suspectIsRunning(); i++) {
                HeapReserve.class.wait(PAUSE_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            if (own != null) {
                own.heldUp = false;
            }
        }
        if (releases == before) {
            release();
        }
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Only the holder of the lock writes.
    private static void release() {
        Tracker suspect = firstToFail == null ? latest() : firstToFail;
        blocks.remove(blocks.size() - 1);
        if (suspect != null) {
            barred.put(suspect.coding, "memory ran out " + (firstToFail == null ? "after " : "in ") + suspect.call);
            anyBarred = true;
        }
        firstToFail = null;
        releases++;
        recovering = false;
    }

    private static boolean suspectIsRunning() {
        for (int i = 0; i < trackers.size(); i++) {
            Tracker tracker = trackers.get(i).get();
            if (tracker != null
                    && tracker.inCall()
                    && !tracker.heldUp
                    && (firstToFail == null || firstToFail.coding.equals(tracker.coding))) {
                return true;
            }
        }
        return false;
    }

    /** Returns the tracker of the thread that was the last to start calling codings. */
    private static @Nullable Tracker latest() {
        for (int i = trackers.size() - 1; i >= 0; i--) {
            Tracker tracker = trackers.get(i).get();
            if (tracker != null && !tracker.coding.isEmpty()) {
                return tracker;
            }
        }
        return null;
    }

    /** With half of the heap free, the error came from one large request, which harms nobody else. */
    private static boolean heapIsFull() {
        return RUNTIME.totalMemory() - RUNTIME.freeMemory() > RUNTIME.maxMemory() / 2;
    }
}
