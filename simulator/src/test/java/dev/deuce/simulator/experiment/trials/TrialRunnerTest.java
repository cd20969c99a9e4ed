package dev.deuce.simulator.experiment.trials;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.simulator.plugin.guard.Guard;
import dev.deuce.simulator.plugin.guard.Watchdog;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class TrialRunnerTest {
    private final Watchdog watchdog = new Watchdog(Duration.ofMillis(20));
    private final List<Long> counted = new ArrayList<>();

    @Test
    void resultsAreCountedInOrderAndThreadsStayWithinTheWindow() {
        Semaphore windowFull = new Semaphore(0);
        AtomicLong highest = new AtomicLong();
        long to = 5 + 2 * TrialRange.WINDOW;
        try (TrialRunner runner = new TrialRunner(3)) {
            runner.play(
                    watchdog,
                    5,
                    to,
                    number -> {
                        highest.accumulateAndGet(number, Math::max);
                        if (number == 5) {
                            windowFull.acquireUninterruptibly(TrialRange.WINDOW - 1);
                        }
                        windowFull.release();
                        return number;
                    },
                    (result, number) -> {
                        assertThat(highest.get()).isLessThan(number + TrialRange.WINDOW);
                        counted.add(result);
                    });
        }

        assertThat(counted).isEqualTo(LongStream.range(5, to).boxed().toList());
    }

    @Test
    void oneRangeOrSeveralSmallOnesUseAllThreads() {
        // No trial ends before four have begun.
        Phaser together = new Phaser(4);
        try (TrialRunner runner = new TrialRunner(4)) {
            runner.play(watchdog, 0, 4, number -> together.arriveAndAwaitAdvance(), (phase, number) -> {});
            Runnable small = () ->
                    runner.play(watchdog, 0, 1, number -> together.arriveAndAwaitAdvance(), (phase, number) -> {});
            for (int i = 0; i < 3; i++) {
                new Thread(small).start();
            }
            small.run();
        }

        assertThat(together.getPhase()).isEqualTo(2);
    }

    @Test
    void aHungTrialGivesUpItsThread() {
        CompletableFuture<Long> never = new CompletableFuture<>();
        try (TrialRunner runner = new TrialRunner(1)) {
            assertThatThrownBy(() -> runner.play(
                            watchdog,
                            0,
                            9,
                            number -> number < 2 ? number : stuck(never),
                            (result, number) -> counted.add(result)))
                    .hasMessageStartingWith("stuck: prepare() did not return within 0.02 s");
            runner.play(watchdog, 7, 9, number -> number, (result, number) -> counted.add(result));
        } finally {
            never.complete(0L);
        }

        assertThat(counted).containsExactly(0L, 1L, 7L, 8L);
    }

    @Test
    void whatATrialThrowsReachesTheCaller() {
        OutOfMemoryError thrown = new OutOfMemoryError();
        try (TrialRunner runner = new TrialRunner(2)) {
            assertThatThrownBy(() -> runner.play(
                            watchdog,
                            0,
                            9,
                            number -> {
                                throw thrown;
                            },
                            (result, number) -> {}))
                    .isSameAs(thrown);
        }
    }

    private static long stuck(CompletableFuture<Long> until) {
        Coding coding = new Coding() {
            @Override
            public String name() {
                return "stuck";
            }

            @Override
            public Protocol prepare(Channel channel, Lengths lengths) {
                throw new DeclinedException("too late: " + until.join());
            }
        };
        return Guard.around(coding, new Watchdog(Duration.ofMinutes(1)))
                .prepare(Channels.rps(), new Lengths(1, 1))
                .hashCode();
    }
}
