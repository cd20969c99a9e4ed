package dev.deuce.simulator.plugin.guard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deuce.codings.Codings;
import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.List;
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
                () -> new GuardedCall("late", getClass().getClassLoader()).make("move()", () -> {
                    wake.acquireUninterruptibly();
                    return true;
                }),
                task -> new Thread(task).start());

        assertThatThrownBy(() -> watchdog.run(() -> {
                    work.run();
                    return late.get();
                }))
                .hasMessageStartingWith("late: move() did not return within 0.04 s");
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
        assertThatThrownBy(() -> new GuardedCall("odd", getClass().getClassLoader()).make("move()", () -> {
                    throw new Mute();
                }))
                .hasMessage("odd: move() threw " + Mute.class.getName());
    }

    @Test
    void builtInCodingsAreNotWrapped() {
        for (String name : Codings.installed().names()) {
            Coding coding = Codings.named(name);
            assertThat(Guard.around(coding, watchdog)).isSameAs(coding);
        }
    }

    @Test
    void aGuardedCodingIsNotWrappedAgainAndNamesTheCallThatFailed() {
        Coding faulty = new Coding() {
            @Override
            public String name() {
                return "faulty";
            }

            @Override
            public Protocol prepare(Channel channel, Lengths lengths) {
                return (Protocol) Proxy.newProxyInstance(
                        getClass().getClassLoader(),
                        new Class<?>[] {Protocol.class},
                        (proxy, method, arguments) -> null);
            }
        };
        Coding chosen = Codings.of(List.of(Guard.around(faulty, new Watchdog(Duration.ofMinutes(1)))))
                .find("faulty", Whitening.STANDARD);

        assertThat(Guard.around(chosen, watchdog)).isSameAs(chosen);
        Protocol protocol = chosen.prepare(Channels.rps(), new Lengths(8, 8));
        assertThatThrownBy(protocol::walk).hasMessage("faulty: walk() returned null");
        assertThatThrownBy(protocol::fingerprint).hasMessage("faulty: fingerprint() returned null");
    }
}
