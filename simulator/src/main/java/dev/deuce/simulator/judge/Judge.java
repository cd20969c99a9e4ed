package dev.deuce.simulator.judge;

import dev.deuce.core.channel.Channels;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.contest.TestFile;
import dev.deuce.simulator.experiment.InputKind;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.judge.process.Program;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/**
 * Runs two programs as the contest does: it relays a round's moves once both are made, and the first fault decides the
 * verdict. A judge is immutable, and may be used from several threads.
 *
 * <p>The programs are not sandboxed. They inherit the folder and the environment, and are ended with their process group
 * before a run returns, or when the JVM shuts down.
 */
public final class Judge {
    /** The most rounds of a case. */
    public static final int MAX_ROUNDS = 20_000;

    /** The contest's wall time for a whole test. */
    public static final Duration TIME_LIMIT = Duration.ofSeconds(5);

    /** The contest's memory for each side, in bytes: 1024 MB. */
    public static final long MEMORY_LIMIT = 1L << 30;

    private static final Duration LONGEST_TIME_LIMIT = Duration.ofDays(365);

    private final List<String> commandA;
    private final List<String> commandB;
    private final Duration timeLimit;
    private final long memoryLimit;

    /**
     * Makes a judge with the contest's limits. A command is a program and its arguments; no shell reads it.
     *
     * @throws IllegalArgumentException if a command is empty
     */
    public Judge(List<String> commandA, List<String> commandB) {
        this(commandA, commandB, TIME_LIMIT, MEMORY_LIMIT);
    }

    private Judge(List<String> commandA, List<String> commandB, Duration timeLimit, long memoryLimit) {
        if (commandA.isEmpty() || commandB.isEmpty()) {
            throw new IllegalArgumentException("the command of side " + (commandA.isEmpty() ? "A" : "B") + " is empty");
        }
        this.commandA = List.copyOf(commandA);
        this.commandB = List.copyOf(commandB);
        this.timeLimit = timeLimit;
        this.memoryLimit = memoryLimit;
    }

    /**
     * Returns a judge with another wall time for each test.
     *
     * @throws IllegalArgumentException if it is not from a millisecond to 365 days
     */
    public Judge withTimeLimit(Duration limit) {
        if (limit.compareTo(Duration.ofMillis(1)) < 0 || limit.compareTo(LONGEST_TIME_LIMIT) > 0) {
            throw new IllegalArgumentException("the time limit must be from 0.001 seconds to 365 days");
        }
        return new Judge(commandA, commandB, limit, memoryLimit);
    }

    /**
     * Returns a judge with another limit on the resident memory of each side, which holds if {@link #measuresMemory}.
     *
     * @throws IllegalArgumentException if it is not positive
     */
    public Judge withMemoryLimit(long bytes) {
        if (bytes < 1) {
            throw new IllegalArgumentException("the memory limit must be positive");
        }
        return new Judge(commandA, commandB, timeLimit, bytes);
    }

    /** Tells whether this platform lets a judge measure memory. Linux does. */
    public static boolean measuresMemory() {
        return Program.MEASURES_MEMORY;
    }

    /**
     * Makes a test whose five cases are the first five trials of a comparison with these settings.
     *
     * @throws IllegalArgumentException if a test cannot hold messages of these lengths
     */
    public static TestFile makeTest(Lengths lengths, InputKind inputs, long seed) {
        TestFile.checkLengths(lengths);
        Settings settings =
                Settings.of(Channels.rps(), lengths).withInputs(inputs).withSeed(seed);
        return new TestFile(LongStream.range(0, TestFile.MAX_CASES)
                .mapToObj(settings::trial)
                .map(trial -> new TestFile.Case(trial.a(), trial.b()))
                .toList());
    }

    /**
     * Makes the built-in tests, by name and in a fixed order: constant, periodic, equal, complementary and random strings,
     * of 1 to 5000 bits. One random test overrates a program that is slow or wrong on any of the others. A later
     * version may add tests.
     */
    public static Map<String, TestFile> makeSuite(long seed) {
        return TestSuite.make(seed);
    }

    /**
     * Runs one test.
     *
     * @throws IOException if a program cannot be started, or the JVM shuts down
     * @throws InterruptedException if the thread is interrupted
     */
    public TestResult run(TestFile test) throws IOException, InterruptedException {
        try (Program a = new Program(commandA);
                Program b = new Program(commandB)) {
            return new Supervisor(new Interactor(test, a, b, timeLimit), timeLimit, memoryLimit).run();
        }
    }

    /**
     * Runs every test with programs started afresh, also after one has failed.
     *
     * @throws IOException if a program cannot be started, or the JVM shuts down
     * @throws InterruptedException if the thread is interrupted
     */
    public Judgement run(List<TestFile> tests) throws IOException, InterruptedException {
        List<TestResult> results = new ArrayList<>();
        for (TestFile test : tests) {
            results.add(run(test));
        }
        return new Judgement(results);
    }
}
