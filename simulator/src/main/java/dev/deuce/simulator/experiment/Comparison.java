package dev.deuce.simulator.experiment;

import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.simulator.experiment.trials.TrialRunner;
import dev.deuce.simulator.match.Outcome;
import dev.deuce.simulator.match.Referee;
import dev.deuce.simulator.plugin.guard.CodingException;
import dev.deuce.simulator.plugin.guard.Guard;
import dev.deuce.simulator.plugin.guard.Watchdog;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Runs several codings on the same trials. The results do not depend on the number of threads, and any thread may take
 * a {@link #snapshot} at any time without waiting for a trial to end. A coding that hangs is dropped, and the others get
 * the results that they would have had without it.
 */
public final class Comparison {
    /** The most trials of one comparison. */
    public static final long MAX_TRIALS = 1_000_000_000_000L;

    /** The most threads of one run. */
    public static final int MAX_THREADS = TrialRunner.MAX_THREADS;

    private final Settings settings;
    private final Watchdog watchdog;
    private final long trials;
    private final OptionalDouble limit;
    private final Referee referee;
    private final List<CodingRun> prepared = new ArrayList<>();
    private final List<Results.Absent> skipped = new ArrayList<>();
    private final List<Results.Absent> errors = new ArrayList<>();
    private final Map<Thread, Long> trialOfThread = new ConcurrentHashMap<>();

    // Guarded by the lock, as are the tallies.
    private final Object lock = new Object();
    private final Map<String, Results.Absent> dropped = new HashMap<>();
    private long counted;

    /**
     * Prepares each coding, once, for the trials from 0 to {@code trials - 1}, with the watchdog's default patience.
     *
     * @param codings codings without whitening, which the settings add in each trial
     * @throws IllegalArgumentException if the number of trials or the round cap is out of range
     */
    public Comparison(Settings settings, List<? extends Coding> codings, long trials) {
        this(settings, codings, trials, Watchdog.DEFAULT_PATIENCE);
    }

    /**
     * Does the same with an array, to which bridges from other languages convert their lists.
     *
     * @throws IllegalArgumentException if the number of trials or the round cap is out of range
     */
    public Comparison(Settings settings, Coding[] codings, long trials) {
        this(settings, List.of(codings), trials);
    }

    /**
     * Prepares a comparison that drops a coding when one call into it takes longer than {@code patience}.
     *
     * @throws IllegalArgumentException if the number of trials, the round cap or the patience is out of range
     */
    public Comparison(Settings settings, List<? extends Coding> codings, long trials, Duration patience) {
        if (trials < 1 || trials > MAX_TRIALS) {
            throw new IllegalArgumentException(
                    "the number of trials must be from 1 to " + MAX_TRIALS + ", not " + trials);
        }
        this.settings = settings;
        this.watchdog = new Watchdog(patience);
        this.referee = settings.referee();
        this.trials = trials;
        this.limit = settings.limit();
        codings.forEach(coding -> prepare(Guard.around(coding, watchdog)));
    }

    /**
     * Runs the trials and returns their results. Call it once.
     *
     * @throws IllegalArgumentException if the number of threads is out of range
     * @throws InterruptedException if the caller is interrupted; the workers then stop after their current trials
     */
    public Results run(int threads) throws InterruptedException {
        try (TrialRunner runner = new TrialRunner(threads)) {
            while (completed() < trials) {
                playRest(runner, active());
            }
            return snapshot();
        } catch (CancellationException e) {
            Thread.interrupted();
            throw new InterruptedException(e.getMessage());
        }
    }

    /** Returns the number of trials that every coding has finished. */
    public long completed() {
        synchronized (lock) {
            return active().isEmpty() ? trials : counted;
        }
    }

    /** Returns the results of the trials that every coding has finished. */
    public Results snapshot() {
        synchronized (lock) {
            List<Results.Row> rows = active().stream().map(CodingRun::row).toList();
            Stream<Results.Absent> hung =
                    prepared.stream().map(run -> dropped.get(run.name())).filter(Objects::nonNull);
            List<Results.Absent> failed = Stream.concat(errors.stream(), hung).toList();
            return new Results(settings, trials, completed(), limit, rows, List.copyOf(skipped), failed);
        }
    }

    /** Plays the trials that are not yet counted, until they end or a coding hangs and is dropped. */
    private void playRest(TrialRunner runner, List<CodingRun> runs) {
        try {
            runner.play(watchdog, completed(), trials, number -> play(runs, number), (outcomes, number) -> {
                synchronized (lock) {
                    for (int i = 0; i < runs.size(); i++) {
                        runs.get(i).tally().add(number, outcomes.get(i));
                    }
                    counted++;
                }
            });
        } catch (CodingException hung) {
            Long number = trialOfThread.get(hung.stuck().orElseThrow(() -> hung));
            OptionalLong trial = number == null ? OptionalLong.empty() : OptionalLong.of(number);
            synchronized (lock) {
                dropped.putIfAbsent(hung.coding(), new Results.Absent(hung.coding(), hung.reason(), trial));
            }
        }
    }

    private List<Outcome> play(List<CodingRun> runs, long number) {
        trialOfThread.put(Thread.currentThread(), number);
        Trial trial = settings.trial(number);
        return runs.stream().map(run -> run.play(referee, trial)).toList();
    }

    private List<CodingRun> active() {
        return prepared.stream().filter(run -> !dropped.containsKey(run.name())).toList();
    }

    private void prepare(Coding coding) {
        try {
            prepared.add(watchdog.run(() -> CodingRun.prepare(coding, settings)));
        } catch (DeclinedException e) {
            skipped.add(new Results.Absent(coding.name(), String.valueOf(e.getMessage())));
        } catch (CodingException e) {
            errors.add(new Results.Absent(coding.name(), e.reason()));
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
            errors.add(new Results.Absent(coding.name(), e.toString()));
        }
    }
}
