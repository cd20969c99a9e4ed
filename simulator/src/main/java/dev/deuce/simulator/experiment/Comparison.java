package dev.deuce.simulator.experiment;

import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.limits.Limits;
import dev.deuce.simulator.match.Outcome;
import dev.deuce.simulator.match.Referee;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/**
 * Runs several codings on the same trials. The results do not depend on the number of threads, and any thread may take
 * a {@link #snapshot} at any time without waiting for a trial to end.
 *
 * <pre>{@code
 * Coding coding = Codings.installed().find("arithmetic", Whitening.NONE);
 * Settings settings = Settings.of(Channels.rps(), new Lengths(5000, 5000));
 * Results results = new Comparison(settings, List.of(coding), 1000).run(4);
 * }</pre>
 */
public final class Comparison {
    /** The most trials of one comparison. */
    public static final long MAX_TRIALS = 1_000_000_000_000L;

    /** The most threads of one run. */
    public static final int MAX_THREADS = 1024;

    private record Contender(String name, Protocol protocol, OptionalLong guarantee, Tally tally) {}

    private final Settings settings;
    private final Referee referee;
    private final long trials;
    private final OptionalDouble limit;
    private final List<Contender> contenders = new ArrayList<>();
    private final List<Results.Absent> skipped = new ArrayList<>();
    private final List<Results.Absent> errors = new ArrayList<>();
    private final AtomicLong nextTrial = new AtomicLong();

    // Guarded by this, as the tallies are.
    private long completed;

    /**
     * Prepares each coding, once, for the trials from 0 to {@code trials - 1}.
     *
     * @param codings codings without whitening, which the settings add in each trial
     * @throws IllegalArgumentException if the number of trials or the round cap is out of range
     */
    public Comparison(Settings settings, List<? extends Coding> codings, long trials) {
        checkRange("trials", trials, MAX_TRIALS);
        this.settings = settings;
        this.referee = settings.referee();
        this.trials = trials;
        this.limit = limit(settings);
        codings.forEach(this::prepare);
    }

    /**
     * Runs the trials and returns their results. Call it once.
     *
     * @throws IllegalArgumentException if the number of threads is out of range
     * @throws InterruptedException if the caller is interrupted; the workers then stop after their current trials
     */
    public Results run(int threads) throws InterruptedException {
        checkRange("threads", threads, MAX_THREADS);
        int workers = contenders.isEmpty() ? 0 : (int) Math.min(threads, trials);
        ExecutorService pool = Executors.newCachedThreadPool(Comparison::daemon);
        try {
            CompletionService<Boolean> finished = new ExecutorCompletionService<>(pool);
            IntStream.range(0, workers).forEach(worker -> finished.submit(this::work, true));
            for (int i = 0; i < workers; i++) {
                finished.take().get();
            }
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw new IllegalStateException("a trial could not be run", e);
        } finally {
            pool.shutdownNow();
        }
        return snapshot();
    }

    /** Returns the number of trials that every coding has finished. */
    public synchronized long completed() {
        return contenders.isEmpty() ? trials : completed;
    }

    /** Returns the results of the trials that every coding has finished. */
    public synchronized Results snapshot() {
        List<Results.Row> rows = new ArrayList<>();
        for (Contender contender : contenders) {
            Tally copy = new Tally();
            copy.addAll(contender.tally());
            rows.add(new Results.Row(contender.name(), contender.guarantee(), copy));
        }
        return new Results(
                settings, trials, completed(), limit, List.copyOf(rows), List.copyOf(skipped), List.copyOf(errors));
    }

    private static OptionalDouble limit(Settings settings) {
        try {
            return OptionalDouble.of(Limits.of(settings.channel()).meanRounds(settings.lengths()));
        } catch (DeclinedException e) {
            // The codings give their own reasons, and one of them may even cope.
            return OptionalDouble.empty();
        }
    }

    private void prepare(Coding coding) {
        try {
            Protocol protocol = coding.prepare(settings.channel(), settings.lengths());
            contenders.add(new Contender(coding.name(), protocol, protocol.guarantee(), new Tally()));
        } catch (DeclinedException e) {
            skipped.add(new Results.Absent(coding.name(), String.valueOf(e.getMessage())));
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
            errors.add(new Results.Absent(coding.name(), e.toString()));
        }
    }

    private void work() {
        while (!Thread.currentThread().isInterrupted()) {
            long number = nextTrial.getAndIncrement();
            if (number >= trials) {
                return;
            }
            Trial trial = settings.trial(number);
            count(
                    number,
                    contenders.stream().map(contender -> play(contender, trial)).toList());
        }
    }

    private Outcome play(Contender contender, Trial trial) {
        Outcome outcome = referee.withNoise(trial.disturbance())
                .play(trial.whitening().around(contender.protocol()), trial.a(), trial.b());
        // The received strings equal the trial's; sharing them saves holding a copy for each coding.
        return outcome instanceof Outcome.Delivered
                ? new Outcome.Delivered(outcome.rounds(), trial.b(), trial.a())
                : outcome;
    }

    private synchronized void count(long number, List<Outcome> outcomes) {
        for (int i = 0; i < outcomes.size(); i++) {
            contenders.get(i).tally().add(number, outcomes.get(i));
        }
        completed++;
    }

    private static Thread daemon(Runnable task) {
        Thread thread = new Thread(task, "deuce-trials");
        thread.setDaemon(true);
        return thread;
    }

    private static void checkRange(String what, long value, long most) {
        if (value < 1 || value > most) {
            throw new IllegalArgumentException(
                    "the number of " + what + " must be from 1 to " + most + ", not " + value);
        }
    }
}
