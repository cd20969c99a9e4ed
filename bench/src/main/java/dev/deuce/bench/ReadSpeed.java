package dev.deuce.bench;

import dev.deuce.codings.store.StorageCode;
import dev.deuce.codings.store.reads.ErrorRates;
import dev.deuce.simulator.sequencing.Sequencer;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/**
 * Measures the processor time of {@code deuce decode} on 10 reads a strand with 6% of errors, in a heap of 2 GB, for 1 and 10 MiB. It
 * then runs {@code cd-hit-est}, which only clusters, on the reads of 1 MiB.
 */
public final class ReadSpeed {
    private static final int MEBIBYTE = 1 << 20;

    /** The other program is stopped once it has taken so many times as long. */
    private static final int PATIENCE = 30;

    private ReadSpeed() {}

    /** Takes the path of {@code deuce.jar}, and a folder with room for 2 GB. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(Path.of(args[1]));
        Path small = folder.resolve("1.fastq");
        double first = decode(args[0], small, MEBIBYTE);
        double second = decode(args[0], folder.resolve("10.fastq"), 10 * MEBIBYTE);
        System.out.printf(Locale.ROOT, "time at 10 MiB / 10 times that at 1 MiB: %.2f%n", second / first / 10);
        // These are its settings in the benchmark by Gimpel and others.
        double other = seconds(
                PATIENCE * first,
                "cd-hit-est",
                "-i",
                small.toString(),
                "-o",
                folder.resolve("clusters").toString(),
                "-c",
                "0.85",
                "-n",
                "6",
                "-M",
                "0");
        System.out.printf(
                Locale.ROOT,
                "%ncd-hit-est %s %.0f s, which is %.1f times as long%n",
                other > PATIENCE * first ? "was stopped after" : "took",
                other,
                other / first);
    }

    private static double decode(String jar, Path reads, int bytes) throws IOException, InterruptedException {
        Sequencer.Run run = new Sequencer(ErrorRates.of(0.06), 10, 0, 0, 1)
                .sequence(new StoredPool(bytes, 1, 150, 10, StorageCode.DEFAULT_REPAIR).strands, "ACGT");
        try (Writer fastq = Files.newBufferedWriter(reads)) {
            for (String read : run.reads()) {
                fastq.write("@read\n" + read + "\n+\n" + "-".repeat(read.length()) + "\n");
            }
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        double seconds = seconds(
                Double.POSITIVE_INFINITY,
                java,
                "-Xmx2g",
                "-jar",
                jar,
                "decode",
                reads.toString(),
                "--channel",
                "dna:run=3",
                "--out",
                reads + ".restored");
        System.out.printf(
                Locale.ROOT,
                "decode of %d reads: %.1f s, %.1f us a read%n",
                run.count(),
                seconds,
                1e6 * seconds / run.count());
        return seconds;
    }

    /** A process that has ended tells no time, so it is asked while it runs. */
    private static double seconds(double limit, String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).inheritIO().start();
        double seconds = 0;
        while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
            seconds = Math.max(
                    seconds,
                    process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis() / 1000.0);
            if (seconds > limit) {
                process.destroy();
                return seconds;
            }
        }
        if (process.exitValue() != 0) {
            throw new IOException(command[0] + " ended with status " + process.exitValue());
        }
        return seconds;
    }
}
