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
import dev.deuce.simulator.GrowingLimit;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class HangingCodingTest {
    private static final Coding NAIVE = Codings.installed().find("naive", Whitening.NONE);
    private static final Coding TERNARY = Codings.installed().find("ternary", Whitening.NONE);
    private static final Settings SETTINGS = Settings.of(Channels.rps(), new Lengths(60, 60));
    private static final long FATAL_TRIAL = 17;

    @ParameterizedTest
    @ValueSource(ints = {1, 5})
    void theOthersGetTheResultsThatTheyWouldHaveHad(int threads) throws InterruptedException {
        Results with = GrowingLimit.until(
                limit -> new Comparison(SETTINGS, List.of(NAIVE, new Hanging(), TERNARY), 50, limit).run(threads),
                results -> results.errors().stream()
                        .allMatch(error -> error.trial().equals(OptionalLong.of(FATAL_TRIAL))));
        Results without = new Comparison(SETTINGS, List.of(NAIVE, TERNARY), 50).run(1);

        assertThat(with.errors()).singleElement().satisfies(error -> {
            assertThat(error.coding()).isEqualTo("hanging");
            assertThat(error.reason()).startsWith("player() did not return within ");
            assertThat(error.trial()).hasValue(FATAL_TRIAL);
        });
        assertThat(with.completed()).isEqualTo(50);
        assertThat(with.rows()).usingRecursiveComparison().isEqualTo(without.rows());
    }

    /** Sleeps in one trial, and plays on once it is interrupted. */
    private record Hanging() implements Coding {
        @Override
        public String name() {
            return "hanging";
        }

        @Override
        public Protocol prepare(Channel channel, Lengths lengths) {
            Protocol inner = NAIVE.prepare(channel, lengths);
            Trial fatal = SETTINGS.trial(FATAL_TRIAL);
            return new Protocol() {
                @Override
                public Player player(Side side, Bits message) {
                    while (message.equals(fatal.whitening().apply(Side.A, fatal.a())) && !Thread.interrupted()) {
                        LockSupport.park();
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
