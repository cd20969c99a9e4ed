package dev.deuce.simulator.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deuce.codings.Codings;
import dev.deuce.core.coding.Coding;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class WatchdogTest {
    private final Watchdog watchdog = new Watchdog(Duration.ofMillis(40));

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
                .hasMessage("late: move() did not return within 0.04 s");
        wake.release();
        assertThatThrownBy(late::join).hasCauseInstanceOf(CodingException.class);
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
}
