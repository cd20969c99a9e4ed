package dev.deuce.simulator.cli.audit;

import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Noise;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.audit.conformance.Check;
import dev.deuce.simulator.audit.conformance.CheckResult;
import dev.deuce.simulator.audit.conformance.Conformance;
import dev.deuce.simulator.audit.conformance.ConformanceReport;
import dev.deuce.simulator.audit.conformance.Counterexample;
import dev.deuce.simulator.cli.options.CommandResult;
import dev.deuce.simulator.cli.options.NoiseOption;
import dev.deuce.simulator.cli.output.ExitStatus;
import dev.deuce.simulator.cli.output.TextTable;
import dev.deuce.simulator.experiment.InputKind;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.results.saved.NoiseDescription;
import dev.deuce.simulator.results.saved.Replay;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code deuce check}. */
@Command(
        name = "check",
        description = "Runs the conformance suite on one coding, at many lengths up to --bits.",
        footer = {
            "%nExamples:",
            "  deuce check --plugin mine.jar",
            "  deuce check --channel rll:d=2,k=7 --bits 1000",
            "  deuce check --coding resilient --noise 0.01"
        })
public final class CheckCommand extends AuditCommand {
    /** The exchange command does not test these rules, so it may succeed on their counterexamples. */
    private static final Set<Check> BEYOND_ONE_EXCHANGE =
            Set.of(Check.GUARANTEE, Check.DETERMINISM, Check.WALK, Check.ISOLATION, Check.THREADS);

    @Option(
            names = "--round-cap",
            paramLabel = "R",
            description = "An exchange that needs more rounds fails (default: as in compare).")
    private @Nullable Long roundCap;

    @Mixin
    private NoiseOption noiseOption;

    @Override
    int audit(Channel channel, Lengths lengths, Whitening whitening) throws IOException {
        String spec = codingOptions.spec(channel);
        Conformance suite = Conformance.named(spec, codingOptions.jars())
                .withChannel(channel)
                .withLargest(lengths)
                .withSeed(seed)
                .withWhitening(whitening)
                .withNoise(noiseOption.noise())
                .withPatience(codingOptions.patience());
        ConformanceReport report = (roundCap == null ? suite : suite.withRoundCap(roundCap)).run();
        OptionalLong cap = roundCap == null ? OptionalLong.empty() : OptionalLong.of(roundCap);
        Settings settings = new Settings(
                channel, lengths, InputKind.RANDOM, seed, Optional.of(whitening), cap, noiseOption.noise());
        Replay commands = new Replay(options.channelSpec(), settings, codingOptions.jars(), null);
        Function<Counterexample, String> replay = found ->
                commands.trace(spec, found.a(), found.b(), found.noiseSeed()).orElseThrow();
        CheckJson json = CheckJson.of(report, options.channelSpec(), settings, replay);
        print(
                out(),
                new CommandResult(
                        out -> printTable(out, report, settings, whitening, replay),
                        json,
                        CheckJson.COLUMNS,
                        json.rows()));
        return ExitStatus.of(report.passed());
    }

    private void printTable(
            PrintWriter out,
            ConformanceReport report,
            Settings settings,
            Whitening whitening,
            Function<Counterexample, String> replay) {
        String channel = options.channelSpec();
        Lengths lengths = settings.lengths();
        Noise noise = settings.noise();
        out.println(report.coding() + " on " + channel + ", up to " + lengths + " bits, seed " + seed + ", "
                + describe(whitening) + (noise.present() ? ", noise " + NoiseDescription.of(noise) : ""));
        out.println();
        row(out, "check", "result", "cases", "");
        for (CheckResult result : report.checks()) {
            String status = result.status() == CheckResult.Status.FAILED
                    ? "FAILED"
                    : result.status().label();
            row(out, result.check().label(), status, Long.toString(result.cases()), result.detail());
        }
        for (Counterexample found : report.counterexamples()) {
            out.println();
            found.toString().lines().forEach(out::println);
            out.println("  replay " + replay.apply(found));
            if (noise.present() && found.noiseSeed().isEmpty()) {
                out.println(
                        "         (it plays without noise, so a coding that is built for the noise may play otherwise)");
            }
            if (BEYOND_ONE_EXCHANGE.contains(found.rule())) {
                out.println("         (it plays these inputs, but only check tests this rule)");
            }
        }
        out.println();
        out.println(report.verdict());
    }

    private static void row(PrintWriter out, String check, String status, String cases, String detail) {
        out.println((TextTable.left(check, 13) + TextTable.left(status, 8) + TextTable.right(cases, 6) + "  " + detail)
                .stripTrailing());
    }
}
