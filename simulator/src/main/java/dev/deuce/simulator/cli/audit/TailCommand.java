package dev.deuce.simulator.cli.audit;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.audit.Tail;
import dev.deuce.simulator.audit.TailResult;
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

/** {@code deuce tail}. */
@Command(
        name = "tail",
        description = "Finds the chance that a coding needs more rounds than a target, however small it is.",
        footer = {"%nExample:", "  deuce tail --coding arithmetic --target 5000"})
public final class TailCommand extends Subcommand {
    @Option(names = "--target", paramLabel = "R", description = "The rounds to exceed (default: ${DEFAULT-VALUE}).")
    private long target = 5000;

    @Option(names = "--samples", paramLabel = "K", description = "The transcripts to draw (default: ${DEFAULT-VALUE}).")
    private int samples = 10_000;

    @Option(names = "--seed", paramLabel = "S", description = "Seeds the samples (default: ${DEFAULT-VALUE}).")
    private long seed = Settings.DEFAULT_SEED;

    @Mixin
    private CodingOptions codingOptions;

    @Mixin
    private ChannelOption channelOption;

    @Mixin
    private BitsOption bits;

    @Mixin
    private WhiteningOptions whitening;

    @Mixin
    private FormatOption format;

    @Override
    public Integer call() throws IOException {
        Channel channel = channelOption.channel();
        Lengths lengths = bits.lengths(channel);
        Coding coding = codingOptions.watched(whitening.whitening());
        TailResult result = codingOptions.run(() -> new Tail(coding, channel, lengths).above(target, samples, seed));
        format.print(
                out(),
                new TailTable(coding.name(), channelOption.spec(), lengths, target, seed, result)::print,
                () -> ResultData.ofTail(result, coding.name(), channelOption.spec(), lengths, target, seed));
        result.warnings().forEach(warning -> err().println("warning: " + warning));
        return ExitStatus.SUCCESS;
    }
}
