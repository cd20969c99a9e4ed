package dev.deuce.bench;

import dev.deuce.core.game.Value;
import dev.deuce.core.game.heaps.Condition;
import dev.deuce.core.game.heaps.HeapGame;
import dev.deuce.core.game.heaps.Move;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** Two heaps with +1 and *2, from (1, 1) to a sum of 2000: about two million positions. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(
        value = 2,
        jvmArgs = {"-Xms1g", "-Xmx1g", "-Xss64m"})
public class HeapsBenchmark {
    private static final int END = 2000;

    /** Deuce's solver, on rules that it reads from text. */
    @Benchmark
    public Value heaps() {
        return solve(END);
    }

    /** The usual solver, with a record as the key. */
    @Benchmark
    public Value heapsMemoised() {
        return MemoisedHeaps.withRecordKeys(END).value(1, 1);
    }

    /** The same with the best key for this one game. */
    @Benchmark
    public Value heapsPacked() {
        return MemoisedHeaps.withPackedKeys(END).value(1, 1);
    }

    static Value solve(int end) {
        HeapGame game = HeapGame.of(List.of(Move.parse("+1"), Move.parse("*2")), Condition.parse("sum>=" + end));
        return game.solve(1, 1).value().orElseThrow();
    }
}
