package dev.deuce.simulator.cli.audit;

import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.audit.conformance.Conformance;
import dev.deuce.simulator.audit.conformance.ConformanceReport;
import dev.deuce.simulator.cli.options.BitsOption;
import dev.deuce.simulator.cli.options.ChannelOption;
import dev.deuce.simulator.cli.options.CodingOptions;
import dev.deuce.simulator.cli.options.FormatOption;
import dev.deuce.simulator.cli.options.Subcommand;
import dev.deuce.simulator.cli.options.WhiteningOptions;
import dev.deuce.simulator.cli.output.ExitStatus;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.results.ResultData;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code deuce check}. */
@Command(
        name = "check",
        description = "Runs the conformance suite on one coding, at many lengths up to --bits.",
        footer = {
            "%nExamples:",
            "  deuce check --plugin mine.jar --coding mine",
            "  deuce check --channel rll:d=2,k=7 --bits 1000"
        })
public final class CheckCommand extends Subcommand {
    @Mixin
    private CodingOptions codingOptions;

    @Mixin
    private ChannelOption channelOption;

    @Mixin
    private BitsOption bits;

    @Mixin
    private WhiteningOptions whiteningOptions;

    @Option(names = "--seed", paramLabel = "S", description = "Seeds the random inputs (default: ${DEFAULT-VALUE}).")
    private long seed = Settings.DEFAULT_SEED;

    @Mixin
    private FormatOption format;

    @Override
    public Integer call() throws IOException {
        Channel channel = channelOption.channel();
        Lengths lengths = bits.lengths(channel);
        Whitening whitening = whiteningOptions.whitening();
        ConformanceReport report = Conformance.named(codingOptions.spec(), codingOptions.jars())
                .withChannel(channel)
                .withLargest(lengths)
                .withSeed(seed)
                .withWhitening(whitening)
                .withPatience(codingOptions.patience())
                .run();
        String name = channelOption.spec();
        format.print(
                out(),
                new CheckTable(report, name, lengths, whitening, seed, codingOptions)::print,
                () -> ResultData.ofCheck(
                        report, codingOptions.jars(), codingOptions.spec(), name, lengths, whitening, seed));
        return ExitStatus.of(report.passed());
    }
}
