package dev.deuce.simulator.experiment;

import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.simulator.match.CodingException;
import dev.deuce.simulator.match.Watchdog;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;

/**
 * Runs several codings on the same trials. The results do not depend on the number of threads, and any thread may take
 * a {@link #snapshot} at any time without waiting for a trial to end. A coding that hangs is dropped, and the others get
 * the results that they would have had without it.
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

    private final Settings settings;
    private final Watchdog watchdog;
    private final long trials;
    private final OptionalDouble limit;
    private final List<Contender> contenders = new ArrayList<>();
    private final List<Results.Absent> skipped = new ArrayList<>();
    private final List<Results.Absent> errors = new ArrayList<>();
    private final Crew crew;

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
     * Prepares a comparison that drops a coding when one call into it takes longer than {@code patience}.
     *
     * @throws IllegalArgumentException if the number of trials, the round cap or the patience is out of range
     */
    public Comparison(Settings settings, List<? extends Coding> codings, long trials, Duration patience) {
        checkRange("trials", trials, MAX_TRIALS);
        this.settings = settings;
        this.watchdog = new Watchdog(patience);
        this.crew = new Crew(settings, contenders, trials);
        this.trials = trials;
        this.limit = settings.limit();
        codings.forEach(coding -> enter(watchdog.watch(coding)));
    }

    /**
     * Runs the trials and returns their results. Call it once.
     *
     * @throws IllegalArgumentException if the number of threads is out of range
     * @throws InterruptedException if the caller is interrupted; the workers then stop after their current trials
     */
    public Results run(int threads) throws InterruptedException {
        checkRange("threads", threads, MAX_THREADS);
        try {
            crew.start(threads);
            while (true) {
                try {
                    return watchdog.run(() -> {
                        crew.await();
                        return snapshot();
                    });
                } catch (CodingException hung) {
                    crew.drop(hung);
                }
            }
        } catch (CancellationException e) {
            Thread.interrupted();
            throw new InterruptedException(e.getMessage());
        } finally {
            crew.dismiss();
        }
    }

    /** Returns the number of trials that every coding has finished. */
    public long completed() {
        return crew.completed();
    }

    /** Returns the results of the trials that every coding has finished. */
    public Results snapshot() {
        synchronized (crew) {
            List<Results.Row> rows = new ArrayList<>();
            List<Results.Absent> failed = new ArrayList<>(errors);
            for (Contender contender : contenders) {
                contender.dropped().ifPresentOrElse(failed::add, () -> rows.add(contender.row()));
            }
            return new Results(
                    settings, trials, completed(), limit, List.copyOf(rows), List.copyOf(skipped), List.copyOf(failed));
        }
    }

    private void enter(Coding coding) {
        try {
            contenders.add(watchdog.run(() -> new Contender(coding, settings)));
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

    private static void checkRange(String what, long value, long most) {
        if (value < 1 || value > most) {
            throw new IllegalArgumentException(
                    "the number of " + what + " must be from 1 to " + most + ", not " + value);
        }
    }
}
