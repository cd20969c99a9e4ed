package dev.deuce.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.deuce.codings.Codings;
import dev.deuce.core.channel.Channels;
import java.io.IOException;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** A baseline that did less than the job would flatter nobody but itself. */
class BaselinesTest {
    @Test
    void theHeapSolversAgree() {
        for (int end = 3; end < 100; end++) {
            assertThat(HeapsBenchmark.solve(end))
                    .isEqualTo(MemoisedHeaps.withRecordKeys(end).value(1, 1))
                    .isEqualTo(MemoisedHeaps.withPackedKeys(end).value(1, 1));
        }
    }

    @Test
    void bigIntegerIntervalsDeliverInAsManyRoundsAsTheEngine() {
        CheckedMatch baseline = new CheckedMatch(Channels.rps(), new BigIntegerCoding(), 501, 400);
        CheckedMatch engine = new CheckedMatch(Channels.rps(), Codings.named("arithmetic"), 501, 400);

        // One match has a standard deviation of 6 rounds.
        assertThat(mean(baseline)).isCloseTo(mean(engine), within(2.5));
    }

    @Test
    void xzDecodesWhatItEncodedAndTheCheckCanFail() throws IOException {
        XzRoundTrip coder = new XzRoundTrip(1 << 12);

        coder.adaptive(new byte[] {1, 0, 0, 1, 1, 1, 0});
        assertThatIllegalStateException().isThrownBy(() -> coder.adaptive(new byte[] {1, 0, 2}));
    }

    private static double mean(CheckedMatch match) {
        return LongStream.generate(match::play).limit(200).average().orElseThrow();
    }
}
