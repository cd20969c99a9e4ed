package dev.deuce.bench;

import dev.deuce.codings.store.StorageCode;
import dev.deuce.core.constraint.Automaton;
import dev.deuce.core.constraint.Constraint;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.CharArrayReader;
import java.io.CharArrayWriter;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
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

/** The time to store a file as DNA and restore it, on one core, beside xz's range coder on the same bytes. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 10, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
        value = 3,
        jvmArgsAppend = {"-Djava.util.concurrent.ForkJoinPool.common.parallelism=0", "-XX:+UseSerialGC"})
public class StorageBenchmark {
    static final int BYTES = 1 << 20;
    static final int LONG_BYTES = 16 * BYTES;
    private static final int BLOCK = 200;
    private static final StorageCode CODE =
            StorageCode.of(Automaton.of(Constraint.named("dna:run=3,window=10,gc=40-60")));

    /** Lets a reader use what was written without a copy, which no file would need either. */
    private static final class Symbols extends CharArrayWriter {
        Reader reader() {
            return new CharArrayReader(buf, 0, count);
        }
    }

    /** A random file, and buffers that are used again. */
    @State(Scope.Thread)
    public static class Stored {
        final byte[] file = randomBytes(BYTES);
        final Symbols sequence = new Symbols();
        final ByteArrayOutputStream restored = new ByteArrayOutputStream();
    }

    /** A longer file. */
    @State(Scope.Thread)
    public static class LongFile {
        final byte[] file = randomBytes(LONG_BYTES);
    }

    /** The bits of the same file, one a byte. */
    @State(Scope.Thread)
    public static class Xz {
        final XzRoundTrip coder = new XzRoundTrip(2 * BYTES);
        final byte[] bits = new byte[Byte.SIZE * BYTES];

        /** Unpacks the file. */
        public Xz() {
            byte[] file = randomBytes(BYTES);
            for (int i = 0; i < bits.length; i++) {
                bits[i] = (byte) ((file[i / Byte.SIZE] >> (i % Byte.SIZE)) & 1);
            }
        }
    }

    /** Encodes 1 MiB as one sequence and decodes it. */
    @Benchmark
    public void sequence(Stored state) throws IOException {
        state.sequence.reset();
        state.restored.reset();
        CODE.encode(new ByteArrayInputStream(state.file), state.sequence);
        CODE.decode(state.sequence.reader(), state.restored);
        check(state.file, state.restored);
    }

    /** Encodes 1 MiB as blocks of 200 bases and decodes them. */
    @Benchmark
    public void blocks(Stored state) throws IOException {
        roundTrip(state.file, 0, StorageCode.DEFAULT_REPAIR, state.restored);
    }

    /** Does the same with 10% of redundancy, and loses one block in 33. */
    @Benchmark
    public void repairedBlocks(Stored state) throws IOException {
        roundTrip(state.file, 10, StorageCode.DEFAULT_REPAIR, state.restored);
    }

    /** Does that without spread parity. */
    @Benchmark
    public void repairedDenseBlocks(Stored state) throws IOException {
        roundTrip(state.file, 10, 0, state.restored);
    }

    /** Loses one block in 33 of 16 MiB. */
    @Benchmark
    public void repairedBlocksLong(Stored state, LongFile longer) throws IOException {
        roundTrip(longer.file, 10, StorageCode.DEFAULT_REPAIR, state.restored);
    }

    /** Encodes and decodes the bits of 1 MiB with one adaptive context. */
    @Benchmark
    public void xzFile(Xz state) throws IOException {
        state.coder.adaptive(state.bits);
    }

    private static void roundTrip(byte[] file, int redundancy, int repair, ByteArrayOutputStream restored)
            throws IOException {
        List<String> strands = new ArrayList<>();
        CODE.encodeBlocks(() -> new ByteArrayInputStream(file), BLOCK, redundancy, repair, (number, strand) -> {
            if (redundancy == 0 || number % 33 != 0) {
                strands.add(strand);
            }
        });
        Iterator<String> reads = strands.iterator();
        restored.reset();
        CODE.decodeBlocks(() -> reads.hasNext() ? reads.next() : null, restored);
        check(file, restored);
    }

    private static void check(byte[] file, ByteArrayOutputStream restored) {
        if (!Arrays.equals(file, restored.toByteArray())) {
            throw new IllegalStateException("another file came back");
        }
    }

    private static byte[] randomBytes(int count) {
        byte[] bytes = new byte[count];
        new SplittableRandom(1).nextBytes(bytes);
        return bytes;
    }
}
