package dev.deuce.simulator.judge;

import dev.deuce.core.channel.Side;
import dev.deuce.simulator.contest.TestFile;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/**
 * Runs one test, and watches time, memory and exits from a thread that never touches a pipe. It kills a living program
 * only once the verdict is fixed, so a kill cannot be taken for a cause.
 */
final class Supervisor {
    private static final long SAMPLE_NANOS = TimeUnit.MILLISECONDS.toNanos(Pipe.LOOK_MILLIS);
    private static final long FULL_PIPE_NANOS = TimeUnit.MILLISECONDS.toNanos(50);
    private static final double MEGABYTE = 1 << 20;

    private final Map<Side, Program> programs;
    private final Duration timeLimit;
    private final long memoryLimit;
    private final Relay relay;
    private final Map<Side, Seat> seats = new EnumMap<>(Side.class);
    private final List<Thread> threads = new ArrayList<>();

    Supervisor(TestFile test, Map<Side, Program> programs, Duration timeLimit, long memoryLimit) {
        this.programs = programs;
        this.timeLimit = timeLimit;
        this.memoryLimit = memoryLimit;
        relay = new Relay(test, programs);
        programs.forEach((side, program) ->
                seats.put(side, new Seat(test, side, program, relay, () -> checkMemory(side, program))));
    }

    TestResult run() throws InterruptedException {
        try {
            long start = System.nanoTime();
            seats.forEach((side, seat) -> threads.add(Program.background(side.name(), seat)));
            long left = timeLimit.toNanos();
            do {
                programs.forEach(this::watch);
                if (left <= 0 && (left < -Relay.GRACE.toNanos() || awaitsALivingProgram())) {
                    relay.fail(timeUp(relay.waiting()));
                }
                left = timeLimit.toNanos() - (System.nanoTime() - start);
            } while (!relay.await(left <= 0 ? SAMPLE_NANOS : Math.min(left, SAMPLE_NANOS)));
            Duration time = Duration.ofNanos(System.nanoTime() - start);
            programs.forEach(this::watch);
            return new TestResult(
                    relay.fault(),
                    relay.transcript(),
                    time,
                    program(Side.A).finish(),
                    program(Side.B).finish());
        } finally {
            threads.forEach(Thread::interrupt);
        }
    }

    private void checkMemory(Side side, Program program) {
        long bytes = program.tree().measure();
        if (bytes > memoryLimit) {
            relay.fail(relay.waiting()
                    .stage()
                    .fault(
                            Verdict.MEMORY_LIMIT,
                            List.of(side),
                            "at most " + megabytes(memoryLimit) + " of memory",
                            megabytes(bytes)));
        }
    }

    private void watch(Side side, Program program) {
        checkMemory(side, program);
        if (!program.process().isAlive()) {
            if (program.process().exitValue() != 0) {
                relay.expectFault(side);
            }
            // What it left behind may hold its output open, and some of that may have escaped.
            program.tree().end();
            if (program.output().pipe().giveUpIfStuck()) {
                threads.add(Program.background(side.name(), Objects.requireNonNull(seats.get(side))::play));
            }
        }
    }

    /** A program that has exited in time is not to blame for the wait for the end of its output. */
    private boolean awaitsALivingProgram() {
        return relay.waiting().sides().stream()
                .anyMatch(side -> program(side).process().isAlive());
    }

    private Fault timeUp(Relay.Wait wait) {
        String limit =
                BigDecimal.valueOf(timeLimit.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
        Stage stage = wait.stage();
        for (Side side : Side.values()) {
            if (program(side).sending() && wait.nanos() > FULL_PIPE_NANOS) {
                return stage.fault(
                        Verdict.TIME_LIMIT,
                        List.of(side),
                        "the program to read its input within " + limit,
                        "a full pipe");
            }
        }
        if (stage.over()) {
            return stage.fault(
                    Verdict.TIME_LIMIT, wait.sides(), "an exit within " + limit, "a program that still runs");
        }
        return stage.fault(Verdict.TIME_LIMIT, wait.sides(), "the whole test within " + limit, silence(wait));
    }

    /** Tells a program that is merely slow from one that is stuck. */
    private String silence(Relay.Wait wait) {
        if (wait.nanos() < timeLimit.toNanos() / 4) {
            return "a match that was still going on";
        }
        Program program = program(wait.sides().get(0));
        String unfinished = program.output().unfinished();
        if (!unfinished.isEmpty()) {
            return Lines.quote(unfinished) + " without a line end";
        }
        return program.tree().busy() ? "no output from a busy program" : "no output; did it flush?";
    }

    private Program program(Side side) {
        return Objects.requireNonNull(programs.get(side));
    }

    private static String megabytes(long bytes) {
        return (long) Math.ceil(bytes / MEGABYTE) + " MB";
    }
}
