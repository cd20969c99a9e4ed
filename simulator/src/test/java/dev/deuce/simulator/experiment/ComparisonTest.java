package dev.deuce.simulator.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.codings.Codings;
import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ComparisonTest {
    private static final Coding NAIVE = Codings.installed().find("naive", Whitening.NONE);

    @Test
    @Timeout(60)
    void aSnapshotInTheMiddleOfATrialCoversTheSameTrialsForAll() throws Exception {
        Gated gated = new Gated(new Semaphore(2 * 4), new CountDownLatch(1));
        Comparison comparison =
                new Comparison(Settings.of(Channels.rps(), new Lengths(8, 8)), List.of(NAIVE, gated), 10);
        FutureTask<Results> run = new FutureTask<>(() -> comparison.run(1));
        new Thread(run).start();
        gated.stuck().await();
        Results early = comparison.snapshot();
        gated.players().release(100);

        assertThat(run.get().partial()).isFalse();
        assertThat(early.partial()).isTrue();
        assertThat(early.rows()).extracting(row -> row.tally().trials()).containsExactly(4L, 4L);
    }

    /** Plays as naive does, but each new player needs a permit. */
    private record Gated(Semaphore players, CountDownLatch stuck) implements Coding {
        @Override
        public String name() {
            return "gated";
        }

        @Override
        public Protocol prepare(Channel channel, Lengths lengths) {
            Protocol inner = NAIVE.prepare(channel, lengths);
            return new Protocol() {
                @Override
                public Player player(Side side, Bits message) {
                    if (!players.tryAcquire()) {
                        stuck.countDown();
                        players.acquireUninterruptibly();
                    }
                    return inner.player(side, message);
                }

                @Override
                public String fingerprint() {
                    return inner.fingerprint();
                }
            };
        }
    }
}
