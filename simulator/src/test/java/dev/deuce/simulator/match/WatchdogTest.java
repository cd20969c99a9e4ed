package dev.deuce.simulator.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deuce.codings.Codings;
import dev.deuce.core.coding.Coding;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class WatchdogTest {
    private final Watchdog watchdog = new Watchdog(Duration.ofMillis(400));

    @Test
    void neitherManyCallsNorTimeBetweenThemAddsUp() throws InterruptedException {
        int calls = watchdog.run(() -> {
            int sum = 0;
            for (int i = 0; i < 300; i++) {
                sum += watchdog.call("steady", "move()", () -> nap(2));
            }
            return sum + nap(600);
        });
        assertThat(calls).isEqualTo(301);
    }

    @Test
    void aCallThatReturnsTooLateEndsItsTask() {
        Semaphore wake = new Semaphore(0);
        CompletableFuture<Boolean> late = new CompletableFuture<>();
        Runnable work = () -> late.completeAsync(
                () -> watchdog.call("late", "move()", () -> {
                    wake.acquireUninterruptibly();
                    return true;
                }),
                task -> new Thread(task).start());

        assertThatThrownBy(() -> watchdog.run(() -> {
                    work.run();
                    return late.get();
                }))
                .hasMessage("late: move() did not return within 0.4 s");
        wake.release();
        assertThatThrownBy(late::join).hasCauseInstanceOf(CodingException.class);
    }

    @Test
    void aLongPauseBetweenTwoLooksCountsAsOneInterval() throws InterruptedException {
        Pulse pulse = new Pulse();
        pulse.enter("paused", "move()");
        Vigil vigil = new Vigil(4_000_000, 1_000_000);
        for (int look = 0; look < 4; look++) {
            assertThat(vigil.overdue(List.of(pulse))).isEmpty();
            nap(20);
        }
    }

    @Test
    void whatATaskThrowsReachesTheCaller() {
        IOException thrown = new IOException("mine");
        assertThatThrownBy(() -> watchdog.run(() -> {
                    throw thrown;
                }))
                .isSameAs(thrown);
    }

    @Test
    void aThrowableThatCannotDescribeItselfIsStillReported() {
        class Mute extends Error {
            private static final long serialVersionUID = 1L;

            @Override
            public String getMessage() {
                throw new IllegalStateException();
            }
        }
        assertThatThrownBy(() -> watchdog.call("odd", "move()", () -> {
                    throw new Mute();
                }))
                .hasMessage("odd: move() threw " + Mute.class.getName());
    }

    @Test
    void builtInCodingsAreNotWrapped() {
        for (String name : Codings.installed().names()) {
            Coding coding = Codings.named(name);
            assertThat(watchdog.watch(coding)).isSameAs(coding);
        }
    }

    private static int nap(long millis) throws InterruptedException {
        Thread.sleep(millis);
        return 1;
    }
}
