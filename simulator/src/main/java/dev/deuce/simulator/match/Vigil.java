package dev.deuce.simulator.match;

import dev.deuce.core.limits.Limits;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Adds up, look by look, how long each call in progress has had the chance to return. */
final class Vigil {
    // Deuce's own solver can need minutes on a large channel, whoever calls it.
    private static final String SOLVER = Limits.class.getPackageName() + ".";
    private static final int SOLVER_ALLOWANCE = 60;

    private record Wait(long call, long nanos) {}

    private final long patience;
    private final long interval;
    private Map<Pulse, Wait> waits = Map.of();
    private long lastProcessorTime;

    Vigil(long patienceNanos, long intervalNanos) {
        patience = patienceNanos;
        interval = intervalNanos;
    }

    /** Counts one interval, however long it really was: the machine may have been asleep. */
    Optional<Pulse> overdue(Collection<Pulse> pulses) {
        long computed = computedSinceLastLook();
        Map<Pulse, Wait> earlier = waits;
        waits = new HashMap<>();
        for (Pulse pulse : pulses) {
            OptionalLong call = pulse.pending();
            if (call.isPresent()) {
                Wait wait = earlier.get(pulse);
                long nanos = wait != null && wait.call() == call.getAsLong()
                        ? wait.nanos() + charge(pulse.thread(), computed)
                        : 0;
                if (nanos >= patience) {
                    return Optional.of(pulse);
                }
                waits.put(pulse, new Wait(call.getAsLong(), nanos));
            }
        }
        return Optional.empty();
    }

    /** A thread that wants a processor is charged no more than the process got. */
    private long charge(Thread thread, long computed) {
        StackTraceElement[] stack = thread.getStackTrace();
        boolean computing =
                thread.getState() == Thread.State.RUNNABLE && stack.length > 0 && !stack[0].isNativeMethod();
        long nanos = computing ? computed : interval;
        boolean solving =
                Stream.of(stack).anyMatch(frame -> frame.getClassName().startsWith(SOLVER));
        return solving ? nanos / SOLVER_ALLOWANCE : nanos;
    }

    private long computedSinceLastLook() {
        long before = lastProcessorTime;
        lastProcessorTime = ProcessHandle.current()
                .info()
                .totalCpuDuration()
                .map(Duration::toNanos)
                .orElse(before + interval);
        return Math.min(interval, lastProcessorTime - before);
    }
}
