package dev.deuce.simulator.cli.audit;

import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.cli.options.ChannelAndBits;
import dev.deuce.simulator.cli.options.CodingOptions;
import dev.deuce.simulator.cli.options.FormattedCommand;
import dev.deuce.simulator.cli.options.WhiteningOptions;
import dev.deuce.simulator.experiment.Settings;
import java.io.IOException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that examines one coding on a channel, at some lengths, with a whitening and a seed. */
abstract class AuditCommand extends FormattedCommand {
    @Mixin
    CodingOptions codingOptions;

    @Mixin
    ChannelAndBits options;

    @Mixin
    private WhiteningOptions whiteningOptions;

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "Seeds all that is drawn at random (default: ${DEFAULT-VALUE}).")
    long seed = Settings.DEFAULT_SEED;

    @Override
    public final Integer call() throws IOException {
        return audit(options.channel(), options.lengths(), whiteningOptions.whitening());
    }

    /** Examines the coding, prints the result and returns the exit status. */
    abstract int audit(Channel channel, Lengths lengths, Whitening whitening) throws IOException;

    static String describe(Whitening whitening) {
        return (whitening.key().isPresent() ? "whitening " : "") + whitening;
    }
}
