package dev.deuce.simulator.audit.conformance;

import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Phaser;

/**
 * Lets several threads prepare with one coding, and then play different inputs with one unused protocol for each side.
 * They play their first rounds in step, so that state which players share shows on any machine, and then run freely.
 */
final class ThreadCheck {
    private static final int THREADS = 4;
    private static final int ROUNDS_IN_STEP = 8;
    private static final int FREE_ROUNDS = 20_000;

    private final ExchangeRunner runner;
    private final PerSide<Protocol> shared;
    private final String fingerprint;
    private final Phaser step = new Phaser(THREADS);

    private ThreadCheck(ExchangeRunner runner, Lengths lengths) {
        this.runner = runner;
        shared = PerSide.of(side -> runner.fresh(side, lengths));
        fingerprint = runner.prepared(lengths).protocols().a().fingerprint();
    }

    /** Says how a thread's result differs from that of a single thread, if one does. */
    static Optional<String> difference(ExchangeRunner runner, Inputs inputs) {
        PerSide<Protocol> alone = runner.prepared(inputs.lengths()).protocols();
        ThreadCheck check = new ThreadCheck(runner, inputs.lengths());
        List<Callable<Optional<String>>> tasks = new ArrayList<>();
        for (long thread = 0; thread < THREADS; thread++) {
            // Any two threads differ in each pair of bits, and the first has the inputs themselves.
            long mask = thread * 0x5555_5555_5555_5555L;
            Inputs own = inputs.map((side, bits) -> bits.xor(() -> mask));
            Exchange expected = runner.play(alone.a(), alone.b(), own);
            Exchange task = expected.delivered() ? expected : runner.play(alone.a(), alone.b(), inputs);
            tasks.add(() -> check.work(task));
        }
        return runAll(tasks).map(how -> "with " + THREADS + " threads that played these and other inputs, " + how);
    }

    private static Optional<String> runAll(List<Callable<Optional<String>>> tasks) {
        ExecutorService pool = Executors.newFixedThreadPool(THREADS, task -> {
            Thread thread = new Thread(task, "deuce-conformance-threads");
            thread.setDaemon(true);
            return thread;
        });
        try {
            for (Future<Optional<String>> result : pool.invokeAll(tasks)) {
                if (result.get().isPresent()) {
                    return result.get();
                }
            }
            return Optional.empty();
        } catch (ExecutionException e) {
            return Optional.of("one failed with " + e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the check was interrupted");
        } finally {
            pool.shutdownNow();
        }
    }

    private Optional<String> work(Exchange expected) {
        Inputs inputs = expected.inputs();
        Exchange exchange;
        try {
            if (!fingerprint.equals(runner.fresh(Side.A, inputs.lengths()).fingerprint())) {
                return Optional.of("a preparation gave another fingerprint");
            }
            exchange = runner.play(shared.a(), shared.b(), inputs, this::keepStep);
        } finally {
            step.arriveAndDeregister();
        }
        Optional<String> difference = expected.differenceTo(exchange);
        for (int i = FREE_ROUNDS / (expected.rounds() + 10); i >= 0 && difference.isEmpty(); i--) {
            difference = expected.differenceTo(runner.play(shared.a(), shared.b(), inputs));
        }
        return difference;
    }

    private void keepStep() {
        if (step.getPhase() < ROUNDS_IN_STEP) {
            step.arriveAndAwaitAdvance();
        }
    }
}
