package dev.deuce.simulator.plugin.guard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

/** The tests supply the clock. The limit is four intervals. */
class CallTimerTest {
    private final CallTimer timer = new CallTimer(400);
    private final CallTimer.Tracker tracker = timer.newTracker();
    private long now;

    private void check(int times, long gap) {
        for (int i = 0; i < times; i++) {
            now += gap;
            timer.check(now, (coding, call, stuck) -> new IllegalStateException(coding + " " + call));
        }
    }

    @Test
    void aCallIsOverdueOnceItWasSeenForTheWholeLimit() {
        tracker.enter("slow", "move()");
        assertThat(tracker.enter("inner", "done()")).isFalse();
        check(4, 100);

        assertThatThrownBy(() -> check(1, 100)).hasMessage("slow move()");
        assertThatCode(() -> check(20, 100)).as("it is reported once").doesNotThrowAnyException();
        assertThatThrownBy(tracker::leave).hasMessage("slow move()");
        tracker.enter("slow", "done()");
        assertThatCode(tracker::leave).doesNotThrowAnyException();
    }

    @Test
    void neitherManyCallsNorTimeBetweenThemAddsUp() {
        assertThatCode(() -> {
                    for (int i = 0; i < 10; i++) {
                        tracker.enter("steady", "move()");
                        check(4, 100);
                        tracker.leave();
                        check(i, 100);
                    }
                })
                .doesNotThrowAnyException();
    }

    @Test
    void aSuspensionCountsAsOneInterval() {
        tracker.enter("paused", "move()");
        check(4, 1_000_000);

        assertThatThrownBy(() -> check(1, 100)).hasMessage("paused move()");
    }

    @Test
    void frequentChecksDoNotShortenTheLimit() {
        tracker.enter("shared", "move()");
        check(40, 10);

        assertThatThrownBy(() -> check(1, 10)).hasMessage("shared move()");
    }
}
