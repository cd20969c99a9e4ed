package dev.deuce.bench;

import dev.deuce.codings.Codings;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Noise;
import dev.deuce.core.channel.NoiseModel;
import dev.deuce.core.constraint.Automaton;
import dev.deuce.core.constraint.Constraint;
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

/** The time of an exchange of {@code resilient}, under the noise that it is built for and under more. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 10, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Fork(2)
@State(Scope.Thread)
public class NoiseBenchmark {
    /** What is played. The rows that are named failing lose nearly every exchange, yet not so clearly that the decoder gives up at once. */
    public enum Row {
        RPS("rps", 5000, "0.01", "0.01"),
        RPS_FAILING("rps", 5000, "0.01", "0.02"),
        LONG("rps", 1_000_000, "0.01", "0.01"),
        LONG_FAILING("rps", 1_000_000, "0.01", "0.013"),
        BURST("rps", 5000, "burst:rate=0.01,length=20", "burst:rate=0.01,length=20"),
        ERASURE("rps", 5000, "erasure:rate=0.1", "erasure:rate=0.1"),
        LEAD_5("rps:lead=5", 5000, "0.01", "0.01"),
        LEAD_10("rps:lead=10", 5000, "0.01", "0.01"),
        LEAD_10_FAILING("rps:lead=10", 5000, "0.01", "0.02"),
        RLL("rll:d=1,k=7", 5000, "0.01", "0.01"),
        DNA("dna:run=3,window=10,gc=40-60", 5000, "0.01", "0.01"),
        DNA_FAILING("dna:run=3,window=10,gc=40-60", 5000, "0.01", "0.03");

        private final String channel;
        private final int bits;
        private final String builtFor;
        private final String met;

        Row(String channel, int bits, String builtFor, String met) {
            this.channel = channel;
            this.bits = bits;
            this.builtFor = builtFor;
            this.met = met;
        }
    }

    /** {@code -p row=DNA} selects one. */
    @Param
    public Row row = Row.RPS;

    private LongSupplier exchange = () -> 0;

    /** Prepares the coding. */
    @Setup
    public void prepare() {
        Channel channel = row.channel.startsWith("dna:")
                ? Automaton.of(Constraint.named(row.channel)).toChannel()
                : Channels.named(row.channel);
        CheckedMatch match = new CheckedMatch(
                channel,
                Codings.named("resilient").forNoise(NoiseModel.named(row.builtFor)),
                row.bits,
                row.bits == MatchBenchmark.BITS ? 256 : 2);
        Noise met = NoiseModel.named(row.met);
        exchange = () -> match.playWithNoise(met);
    }

    /** Exchanges one pair of messages. */
    @Benchmark
    public long noisyMatch() {
        return exchange.getAsLong();
    }
}
