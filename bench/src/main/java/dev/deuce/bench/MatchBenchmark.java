package dev.deuce.bench;

import dev.deuce.codings.Codings;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import java.io.IOException;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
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
    private static final int MESSAGES = 256;

    /** A coding and the bits of each side; {@code -p job=arithmetic/5000} selects one. */
    @State(Scope.Thread)
    public static class Prepared {
        @Param({
            "arithmetic/5000",
            "arithmetic/1e7",
            "guarded/5000",
            "bigInteger/5000",
            "subdivision/5000",
            "subdivision/1e6"
        })
        public String job = "";

        LongSupplier exchange = () -> 0;

        /** Prepares the coding for the kind of channel that it is made for. */
        @Setup
        public void prepare() {
            String name = job.substring(0, job.indexOf('/'));
            int bits = Lengths.parse(job.substring(name.length() + 1)).a();
            Coding coding = name.equals("bigInteger") ? new BigIntegerCoding() : Codings.named(name);
            CheckedMatch match = new CheckedMatch(
                    coding.takesHiddenMoves() ? Channels.bmc() : Channels.rps(),
                    coding,
                    bits,
                    bits == BITS ? MESSAGES : 2);
            exchange = match::play;
        }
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

    /** Exchanges one pair of messages. */
    @Benchmark
    public long match(Prepared state) {
        return state.exchange.getAsLong();
    }

    /** Encodes and decodes 10,000 bits. */
    @Benchmark
    public void xz(Xz state) throws IOException {
        state.next = (state.next + 1) % state.inputs.length;
        state.coder.adaptive(state.inputs[state.next]);
    }

    /** Encodes and decodes 10,000 bits without a model. */
    @Benchmark
    public void xzDirect(Xz state) throws IOException {
        state.next = (state.next + 1) % state.inputs.length;
        state.coder.direct(state.inputs[state.next]);
    }
}
