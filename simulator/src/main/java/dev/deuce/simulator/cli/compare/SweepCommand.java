package dev.deuce.simulator.cli.compare;

import dev.deuce.simulator.cli.options.PluginOption;
import dev.deuce.simulator.cli.options.Subcommand;
import dev.deuce.simulator.cli.output.ExitStatus;
import dev.deuce.simulator.cli.output.Progress;
import dev.deuce.simulator.experiment.Comparison;
import dev.deuce.simulator.results.saved.ShellCommand;
import dev.deuce.simulator.sweep.Shard;
import dev.deuce.simulator.sweep.Sweep;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deuce sweep}. */
@Command(
        name = "sweep",
        description = "Runs a grid of comparisons, saves as it goes, and continues when it is run again.",
        footer = {
            "%nThe file:",
            "  channels: [rps, rps:lead=3]",
            "  codings: [ternary, arithmetic]",
            "  bits: [100, 1000, 5000:2500]",
            "  seed: 1         # or a list",
            "  trials: 2000    # or either goal below, or both, with the cap maxTrials",
            "  # precision: 0.5, in rounds; minFailures: 100",
            "  # optional: the lists inputs, noise and plugins, and target and roundCap",
            "%nExample:",
            "  deuce sweep docs/sweeps/lead.yaml --out lead"
        })
public final class SweepCommand extends Subcommand {
    private static final int MOST_EXAMPLES = 3;

    @Parameters(paramLabel = "FILE", description = "The grid, in YAML or JSON.")
    private Path file = Path.of("");

    @Option(
            names = "--out",
            paramLabel = "DIR",
            required = true,
            description = "A new or empty folder, or that of an earlier run.")
    private Path folder = Path.of("");

    @Option(
            names = "--threads",
            paramLabel = "T",
            description = "Threads; results do not depend on it (default: all cores).")
    private int threads = Math.min(Runtime.getRuntime().availableProcessors(), Comparison.MAX_THREADS);

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            description =
                    "Run only every Nth cell, from cell I, counted from 0. Shards may share the folder and run at once.")
    private @Nullable String shardText;

    @Mixin
    private PluginOption plugins;

    private volatile Sweep.Progress latest = new Sweep.Progress(0, 0, 0, Optional.empty());

    @Override
    public Integer call() throws IOException, InterruptedException {
        Shard shard = shardText == null ? null : Shard.parse(shardText);
        Double timeout =
                plugins.seconds() == null ? null : (double) plugins.patience().toMillis() / 1000;
        Sweep sweep = Sweep.read(file, environment().codings(), plugins.jars(), timeout);
        Sweep.Summary summary;
        Progress progress = new Progress(err(), "cells", this::state, () -> latest.timeLeft());
        try {
            summary = shard == null
                    ? sweep.run(folder, threads, now -> latest = now)
                    : sweep.run(folder, shard, threads, now -> latest = now);
        } finally {
            progress.stop();
        }
        print(out(), summary);
        if (shard == null) {
            out().println("Table:  " + folder.resolve(Sweep.TABLE));
        } else {
            out().println("Shard " + shard
                    + " has ended. Once all have, the same command without --shard writes the table.");
        }
        ShellCommand report =
                new ShellCommand().add("report").add(folder).option("--out", folder.resolve("report.html"));
        out().println("Charts: " + (sweep.hasSeveralSeeds() ? report.add("--pool-seeds") : report));
        return summary.failed() ? ExitStatus.EXAMINED_FAILED : ExitStatus.SUCCESS;
    }

    private Progress.State state() {
        Sweep.Progress now = latest;
        return new Progress.State(now.finished(), now.cells(), now.trials() + " trials");
    }

    private void print(PrintWriter out, Sweep.Summary summary) {
        List<Sweep.Ending> cells = summary.cells();
        long reused = cells.stream().filter(Sweep.Ending::reused).count();
        out.println("Cells: " + cells.size() + " (" + (cells.size() - reused) + " run, " + reused
                + " saved before). New trials: " + summary.trials() + ".");
        printSome(
                out,
                "Run again, as the coding no longer plays as it did (the old files are kept)",
                cells.stream().filter(Sweep.Ending::wasStale).toList());
        for (Sweep.Status status : List.of(Sweep.Status.DECLINED, Sweep.Status.FAILED, Sweep.Status.ERROR)) {
            printSome(
                    out,
                    "Status " + status.label(),
                    cells.stream().filter(cell -> cell.status() == status).toList());
        }
        printSome(
                out,
                "False claims",
                cells.stream()
                        .filter(cell -> cell.status() == Sweep.Status.OK
                                && !cell.reason().isEmpty())
                        .toList());
        printSome(
                out,
                "Stopped at the cap, short of the precision",
                cells.stream().filter(Sweep.Ending::imprecise).toList());
        printSome(
                out,
                "Stopped at the cap, short of minFailures",
                cells.stream().filter(Sweep.Ending::shortOfFailures).toList());
    }

    private static void printSome(PrintWriter out, String heading, List<Sweep.Ending> cells) {
        if (!cells.isEmpty()) {
            out.println(heading + ": " + cells.size() + (cells.size() > MOST_EXAMPLES ? ", such as" : ""));
            cells.stream()
                    .limit(MOST_EXAMPLES)
                    .forEach(cell ->
                            out.println("  " + cell.cell() + (cell.reason().isEmpty() ? "" : ": " + cell.reason())));
        }
    }
}
