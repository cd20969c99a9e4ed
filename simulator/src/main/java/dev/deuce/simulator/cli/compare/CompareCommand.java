package dev.deuce.simulator.cli.compare;

import dev.deuce.core.limits.Limits;
import dev.deuce.simulator.cli.options.CommandResult;
import dev.deuce.simulator.cli.options.FormattedCommand;
import dev.deuce.simulator.cli.options.PluginOption;
import dev.deuce.simulator.cli.options.TrialOptions;
import dev.deuce.simulator.cli.output.ExitGuard;
import dev.deuce.simulator.cli.output.ExitStatus;
import dev.deuce.simulator.cli.output.Progress;
import dev.deuce.simulator.experiment.Comparison;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.report.Report;
import dev.deuce.simulator.results.Origin;
import dev.deuce.simulator.results.SavedComparison;
import dev.deuce.simulator.results.saved.Replay;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code deuce compare}. */
@Command(
        name = "compare",
        description = "Runs codings on the same inputs and shows them beside the limit.",
        footer = {"%nExample:", "  deuce compare --codings ternary,arithmetic --trials 20000"})
public final class CompareCommand extends FormattedCommand {
    @Option(
            names = "--codings",
            paramLabel = "A,B",
            description =
                    "The codings, with their parameters (default: all, but subdivision only if moves are hidden).")
    private @Nullable List<String> codings;

    @Option(names = "--trials", paramLabel = "K", description = "Exchanges per coding (default: ${DEFAULT-VALUE}).")
    private long trials = 2000;

    @Option(
            names = "--threads",
            paramLabel = "T",
            description = "Threads; results do not depend on it (default: all cores).")
    private int threads = Math.min(Runtime.getRuntime().availableProcessors(), Comparison.MAX_THREADS);

    @Option(
            names = "--target",
            paramLabel = "R",
            description = "Count the trials over R rounds (default: 5000, shown only for 5000 bits on rps).")
    private @Nullable Long target;

    @Option(names = "--report", paramLabel = "FILE.html", description = "Also write the results as a page of charts.")
    private @Nullable Path page;

    @Mixin
    private TrialOptions options;

    @Mixin
    private PluginOption plugins;

    private boolean reported;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (target != null && target < 0) {
            throw new IllegalArgumentException("--target must not be negative, but is " + target);
        }
        Settings settings = options.settings();
        checkPage();
        ChosenCodings chosen = ChosenCodings.of(plugins.load(environment().codings()), codings, settings.channel());
        Origin origin = Origin.of(options.channelSpec(), plugins.jars(), plugins.seconds());
        Comparison comparison = Progress.whileSolving(
                err(), () -> new Comparison(settings, chosen.codings(), trials, plugins.patience()));
        Progress progress = new Progress(err(), "trials", () -> new Progress.State(comparison.completed(), trials, ""));
        ExitGuard.onEarlyEnd(() -> report(comparison, origin, chosen, progress));
        try {
            Results results = comparison.run(threads);
            report(comparison, origin, chosen, progress);
            if (chosen.status() != ExitStatus.SUCCESS) {
                return chosen.status();
            }
            if (results.rows().isEmpty() && !results.failed()) {
                // Where no coding could do it, this throws with the reason.
                Limits.within(settings.channel(), Limits.DEFAULT_BUDGET).meanRounds(settings.lengths());
                throw new IllegalArgumentException("every coding declined this channel and these lengths");
            }
            return results.failed() ? ExitStatus.EXAMINED_FAILED : ExitStatus.SUCCESS;
        } finally {
            progress.stop();
        }
    }

    private void checkPage() throws IOException {
        if (page != null) {
            List<Path> inputs = new ArrayList<>(plugins.jars());
            inputs.addAll(options.inputFiles());
            ReportFile.check("--report", page, inputs);
        }
    }

    /** Prints once, for the end of the run or for Ctrl-C, whichever comes first. */
    private synchronized void report(Comparison comparison, Origin origin, ChosenCodings chosen, Progress progress) {
        if (reported) {
            return;
        }
        reported = true;
        progress.stop();
        Results results = comparison.snapshot();
        SavedComparison saved = SavedComparison.of(
                results, origin, target == null ? OptionalLong.empty() : OptionalLong.of(target), chosen.errors());
        CompareTable table = new CompareTable(
                results,
                saved.errors(),
                saved.showsTarget() ? OptionalLong.of(saved.target()) : OptionalLong.empty(),
                new Replay(origin.channel(), results.settings(), plugins.jars(), plugins.seconds()));
        try {
            print(out(), new CommandResult(table::print, saved, SavedComparison.COLUMNS, saved.table().stream()));
            if (format() == Format.CSV) {
                table.printProblems(err());
            }
            if (page != null && !results.rows().isEmpty()) {
                ReportFile.write(page, Report.of(List.of(saved)), err());
            } else if (page != null) {
                err().println("Did not write " + page + ", since no coding ran");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
