package dev.deuce.simulator.experiment;

import dev.deuce.simulator.match.CodingException;
import dev.deuce.simulator.match.Outcome;
import dev.deuce.simulator.match.Referee;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The threads of a comparison. Each plays one trial with every contender and then counts it for all at once, so a
 * thread that is stuck can be replaced by one that repeats its trial.
 */
final class Crew {
    private final Settings settings;
    private final Referee referee;
    private final List<Contender> contenders;
    private final long trials;

    // Guarded by this.
    private final Map<Thread, Worker> workers = new HashMap<>();
    private long nextTrial;
    private long completed;
    private @Nullable Throwable crash;

    Crew(Settings settings, List<Contender> contenders, long trials) {
        this.settings = settings;
        this.referee = settings.referee();
        this.contenders = contenders;
        this.trials = trials;
    }

    synchronized void start(int threads) {
        while (workers.size() < threads && trialsLeft()) {
            hire(nextTrial++);
        }
    }

    synchronized void await() throws InterruptedException {
        while (!workers.isEmpty() && crash == null) {
            wait();
        }
        if (crash instanceof Error error) {
            throw error;
        }
        if (crash != null) {
            throw new IllegalStateException("a trial could not be run", crash);
        }
    }

    /** Drops the contender that hung, and replaces every worker that is in it, since those may be stuck too. */
    synchronized void drop(CodingException hung) {
        Worker stuck = workers.get(hung.stuck().orElseThrow(() -> hung));
        Contender culprit = stuck == null ? null : stuck.playing;
        if (stuck != null && culprit != null && culprit.name().equals(hung.coding())) {
            culprit.drop(hung.reason(), stuck.trial);
        }
        Map.copyOf(workers).forEach((thread, worker) -> {
            Contender playing = worker.playing;
            if (playing != null && !playing.active()) {
                workers.remove(thread);
                thread.interrupt();
                hire(worker.trial);
            }
        });
    }

    /** The workers stop after their current trials, which are not counted. */
    synchronized void dismiss() {
        workers.clear();
    }

    synchronized long completed() {
        return anyActive() ? completed : trials;
    }

    private boolean trialsLeft() {
        return nextTrial < trials && anyActive();
    }

    private boolean anyActive() {
        return contenders.stream().anyMatch(Contender::active);
    }

    private void hire(long trial) {
        Worker worker = new Worker(trial);
        Thread thread = new Thread(worker, "deuce-trials");
        thread.setDaemon(true);
        workers.put(thread, worker);
        thread.start();
    }

    /** Returns whether the worker got another trial. */
    private synchronized boolean count(Worker worker, Map<Contender, Outcome> outcomes) {
        if (workers.containsKey(Thread.currentThread())) {
            outcomes.forEach((contender, outcome) -> contender.count(worker.trial, outcome));
            completed++;
            if (trialsLeft()) {
                worker.trial = nextTrial++;
                return true;
            }
        }
        leave(null);
        return false;
    }

    private synchronized void leave(@Nullable Throwable thrown) {
        if (workers.remove(Thread.currentThread()) != null && thrown != null) {
            crash = thrown;
        }
        notifyAll();
    }

    private final class Worker implements Runnable {
        private long trial;
        private volatile @Nullable Contender playing;

        Worker(long trial) {
            this.trial = trial;
        }

        @Override
        public void run() {
            try {
                boolean more = true;
                while (more) {
                    more = count(this, play(settings.trial(trial)));
                }
            } catch (RuntimeException | Error e) {
                leave(e);
            }
        }

        private Map<Contender, Outcome> play(Trial inputs) {
            Map<Contender, Outcome> outcomes = new HashMap<>();
            for (Contender contender : contenders) {
                playing = contender;
                // An interrupt that one coding leaves behind must not reach the next.
                Thread.interrupted();
                if (contender.active()) {
                    outcomes.put(contender, contender.play(referee, inputs));
                }
            }
            playing = null;
            return outcomes;
        }
    }
}
