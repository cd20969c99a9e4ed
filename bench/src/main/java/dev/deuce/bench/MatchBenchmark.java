package dev.deuce.bench;

import dev.deuce.codings.Codings;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.SymmetricNoise;
import java.io.IOException;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time of a whole checked match, beside its baselines. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 20, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Fork(3)
public class MatchBenchmark {
    static final int BITS = 5000;
    static final int LONG_BITS = 10_000_000;
    static final int MILLION_BITS = 1_000_000;
    private static final int MESSAGES = 256;
    private static final SymmetricNoise NOISE = new SymmetricNoise(0.01);

    /** The main job. */
    @State(Scope.Thread)
    public static class Arithmetic {
        final CheckedMatch match = new CheckedMatch(Codings.named("arithmetic"), BITS, MESSAGES);
    }

    /** The main job with a guarantee. */
    @State(Scope.Thread)
    public static class Guarded {
        final CheckedMatch match = new CheckedMatch(Codings.named("guarded"), BITS, MESSAGES);
    }

    /** The main job with long messages. */
    @State(Scope.Thread)
    public static class LongArithmetic {
        final CheckedMatch match = new CheckedMatch(Codings.named("arithmetic"), LONG_BITS, 2);
    }

    /** The main job under noise. */
    @State(Scope.Thread)
    public static class Resilient {
        final CheckedMatch match = new CheckedMatch(Codings.named("resilient"), BITS, MESSAGES);
    }

    /** The main job under noise, with long messages. */
    @State(Scope.Thread)
    public static class LongResilient {
        final CheckedMatch match = new CheckedMatch(Codings.named("resilient"), MILLION_BITS, 2);
    }

    /** Hidden moves. */
    @State(Scope.Thread)
    public static class Hidden {
        final CheckedMatch match = new CheckedMatch(Channels.bmc(), Codings.named("subdivision"), BITS, MESSAGES);
    }

    /** Hidden moves, with long messages. */
    @State(Scope.Thread)
    public static class LongHidden {
        final CheckedMatch match = new CheckedMatch(Channels.bmc(), Codings.named("subdivision"), MILLION_BITS, 2);
    }

    /** The main job on whole-message intervals. */
    @State(Scope.Thread)
    public static class WholeMessage {
        final CheckedMatch match = new CheckedMatch(new BigIntegerCoding(), BITS, MESSAGES);
    }

    /** As many random bits as both messages have, one a byte. */
    @State(Scope.Thread)
    public static class Xz {
        final XzRoundTrip coder = new XzRoundTrip(1 << 12);
        final byte[][] inputs = new byte[MESSAGES / 2][2 * BITS];
        int next;

        /** Draws the inputs. */
        public Xz() {
            SplittableRandom random = new SplittableRandom(1);
            for (byte[] input : inputs) {
                for (int i = 0; i < input.length; i++) {
                    input[i] = (byte) random.nextInt(2);
                }
            }
        }
    }

    /** Exchanges 5000 bits each way. */
    @Benchmark
    public long arithmetic(Arithmetic state) {
        return state.match.play();
    }

    /** Exchanges 5000 bits each way with {@code guarded}. */
    @Benchmark
    public long guarded(Guarded state) {
        return state.match.play();
    }

    /** Exchanges ten million bits each way. */
    @Benchmark
    public long arithmeticLong(LongArithmetic state) {
        return state.match.play();
    }

    /** Exchanges 5000 bits each way at noise 0.01. */
    @Benchmark
    public long resilient(Resilient state) {
        return state.match.playWithNoise(NOISE);
    }

    /** Exchanges a million bits each way at noise 0.01. */
    @Benchmark
    public long resilientLong(LongResilient state) {
        return state.match.playWithNoise(NOISE);
    }

    /** Exchanges 5000 bits each way on the multiplying channel. */
    @Benchmark
    public long subdivision(Hidden state) {
        return state.match.play();
    }

    /** Exchanges a million bits each way on the multiplying channel. */
    @Benchmark
    public long subdivisionLong(LongHidden state) {
        return state.match.play();
    }

    /** Exchanges 5000 bits each way with {@code BigInteger}s. */
    @Benchmark
    public long bigInteger(WholeMessage state) {
        return state.match.play();
    }

    /** Encodes and decodes 10,000 bits. */
    @Benchmark
    public void xz(Xz state) throws IOException {
        state.next = (state.next + 1) % state.inputs.length;
        if (state.coder.differences(state.inputs[state.next]) != 0) {
            throw new IllegalStateException("xz decoded other bits");
        }
    }

    /** Encodes and decodes 10,000 bits without a model. */
    @Benchmark
    public void xzDirect(Xz state) throws IOException {
        state.next = (state.next + 1) % state.inputs.length;
        if (state.coder.directDifferences(state.inputs[state.next]) != 0) {
            throw new IllegalStateException("xz decoded other bits");
        }
    }
}
