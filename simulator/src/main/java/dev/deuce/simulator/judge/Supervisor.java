package dev.deuce.simulator.judge;

import dev.deuce.core.channel.Side;
import dev.deuce.simulator.judge.TestResult.Fault;
import dev.deuce.simulator.judge.process.Program;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs an {@link Interactor}, and enforces the limits of time and memory from a thread that never touches a pipe. */
record Supervisor(Interactor interactor, Duration timeLimit, long memoryLimit) {
    private static final long SAMPLE_MILLIS = 25;
    /** How long the interactor may take to read what killed programs have left in their pipes. */
    private static final long DRAIN_SECONDS = 5;

    private static final double MEGABYTE = 1 << 20;

    TestResult run() throws IOException, InterruptedException {
        long start = System.nanoTime();
        FutureTask<Optional<Fault>> play = new FutureTask<>(interactor::play);
        Thread thread = Program.startDaemon("interactor", play);
        try {
            Optional<Fault> memory;
            Duration time;
            boolean done;
            do {
                thread.join(Math.min(SAMPLE_MILLIS, timeLimit.toMillis()));
                done = play.isDone();
                time = Duration.ofNanos(System.nanoTime() - start);
                memory = sample(Side.A);
                memory = memory.isPresent() ? memory : sample(Side.B);
            } while (!done && memory.isEmpty() && time.compareTo(timeLimit) < 0);
            interactor.program(Side.A).kill();
            interactor.program(Side.B).kill();
            Optional<Fault> fault = memory.isPresent() ? memory : await(play);
            return new TestResult(fault, interactor.transcript(), time, usage(Side.A), usage(Side.B));
        } finally {
            thread.interrupt();
        }
    }

    /** Returns a fault if a side has held too much memory. */
    private Optional<Fault> sample(Side side) throws IOException, InterruptedException {
        Program program = interactor.program(side);
        long bytes = program.measureMemory();
        if (!program.process().isAlive()) {
            // What it left behind may hold its output open.
            program.kill();
            program.checkStarted();
        }
        if (bytes <= memoryLimit) {
            return Optional.empty();
        }
        String expected = "at most " + megabytes(memoryLimit) + " of memory";
        return Optional.of(
                interactor.position().fault(Verdict.MEMORY_LIMIT, List.of(side), expected, megabytes(bytes)));
    }

    private Optional<Fault> await(FutureTask<Optional<Fault>> play) throws IOException, InterruptedException {
        try {
            return play.get(DRAIN_SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            String got = "a pipe held open by a process that left its group";
            return Optional.of(interactor
                    .position()
                    .fault(Verdict.TIME_LIMIT, List.of(Side.values()), "the whole test in time", got));
        } catch (ExecutionException e) {
            throw new IOException("cannot read the programs' output: " + e.getCause(), e);
        }
    }

    private TestResult.Usage usage(Side side) throws IOException, InterruptedException {
        Program program = interactor.program(side);
        program.checkStarted();
        OptionalLong peak = Program.MEASURES_MEMORY ? OptionalLong.of(program.measureMemory()) : OptionalLong.empty();
        return new TestResult.Usage(peak, program.errorTail());
    }

    private static String megabytes(long bytes) {
        return (long) Math.ceil(bytes / MEGABYTE) + " MB";
    }
}
