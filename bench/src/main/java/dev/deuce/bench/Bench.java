package dev.deuce.bench;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;

/** Runs the benchmarks, with any of JMH's own arguments, and prints the ratios within that run. */
public final class Bench {
    /** The time of one benchmark over that of another, each divided by the work that it does. */
    private record Ratio(String label, String subject, String baseline, double workRatio) {
        Ratio(String label, String subject, String baseline) {
            this(label, subject, baseline, 1);
        }
    }

    private static final List<Ratio> RATIOS = List.of(
            new Ratio("checked match / xz, adaptive", "arithmetic/5000", "xz"),
            new Ratio("checked match / xz, direct bits", "arithmetic/5000", "xzDirect"),
            new Ratio("heaps: HashMap with records / Deuce", "heapsMemoised", "heaps"),
            new Ratio("heaps: HashMap with packed keys / Deuce", "heapsPacked", "heaps"),
            new Ratio("resilient, rps at 0.01 / checked match", "RPS", "arithmetic/5000"),
            new Ratio("resilient, bursts / checked match", "BURST", "arithmetic/5000"),
            new Ratio("resilient, erasures / checked match", "ERASURE", "arithmetic/5000"),
            new Ratio("resilient, lead 5 / checked match", "LEAD_5", "arithmetic/5000"),
            new Ratio("resilient, lead 10 / checked match", "LEAD_10", "arithmetic/5000"),
            new Ratio("resilient, rll / checked match", "RLL", "arithmetic/5000"),
            new Ratio("resilient, DNA / checked match", "DNA", "arithmetic/5000"),
            new Ratio("resilient: bit at 10^6 bits / bit at 5000", "LONG", "RPS", 1e6 / 5000),
            new Ratio("resilient, rps: failing / successful", "RPS_FAILING", "RPS"),
            new Ratio("resilient, 10^6 bits: failing / successful", "LONG_FAILING", "LONG"),
            new Ratio("resilient, lead 10: failing / successful", "LEAD_10_FAILING", "LEAD_10"),
            new Ratio("resilient, DNA: failing / successful", "DNA_FAILING", "DNA"),
            new Ratio("subdivision on bmc / checked match", "subdivision/5000", "arithmetic/5000"),
            new Ratio("subdivision: bit at 10^6 bits / bit at 5000", "subdivision/1e6", "subdivision/5000", 1e6 / 5000),
            new Ratio("file as one sequence / xz, adaptive", "sequence", "xzFile"),
            new Ratio("file as blocks / xz, adaptive", "blocks", "xzFile"),
            new Ratio("file as repaired blocks / xz, adaptive", "repairedBlocks", "xzFile"),
            new Ratio("the same with --repair 0 / xz, adaptive", "repairedDenseBlocks", "xzFile"),
            new Ratio(
                    "repaired blocks: byte at 16 MiB / at 1 MiB",
                    "repairedBlocksLong",
                    "repairedBlocks",
                    (double) StorageBenchmark.LONG_BYTES / StorageBenchmark.BYTES),
            new Ratio("guarded / arithmetic", "guarded/5000", "arithmetic/5000"),
            new Ratio("BigInteger intervals / checked match", "bigInteger/5000", "arithmetic/5000"),
            new Ratio("bit at 10^7 bits / bit at 5000", "arithmetic/1e7", "arithmetic/5000", 1e7 / 5000));

    private Bench() {}

    /** Runs the benchmarks that the arguments select; all by default. */
    public static void main(String[] args) throws CommandLineOptionException, RunnerException {
        Map<String, Result<?>> results = new HashMap<>();
        for (RunResult run : new Runner(new CommandLineOptions(args)).run()) {
            String name = Stream.of(
                            run.getParams().getParam("job"), run.getParams().getParam("row"))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(run.getParams().getBenchmark());
            results.put(name.substring(name.lastIndexOf('.') + 1), run.getPrimaryResult());
        }
        System.out.printf(
                Locale.ROOT, "%n%-44s %16s %20s%n", "Ratios in this run", "of means (99.9%)", "of fastest samples");
        for (Ratio ratio : RATIOS) {
            Result<?> subject = results.get(ratio.subject());
            Result<?> baseline = results.get(ratio.baseline());
            if (subject != null && baseline != null) {
                double work = ratio.workRatio();
                double means = subject.getScore() / baseline.getScore() / work;
                double error = means * Math.hypot(relativeError(subject), relativeError(baseline));
                double fastest = subject.getStatistics().getMin()
                        / baseline.getStatistics().getMin()
                        / work;
                System.out.printf(Locale.ROOT, "%-44s %7.2f +- %5.2f %20.2f%n", ratio.label(), means, error, fastest);
            }
        }
    }

    private static double relativeError(Result<?> result) {
        return result.getScoreError() / result.getScore();
    }
}
