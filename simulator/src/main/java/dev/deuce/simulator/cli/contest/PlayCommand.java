package dev.deuce.simulator.cli.contest;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.internal.transcript.PublicMoves;
import dev.deuce.simulator.cli.options.ChannelOption;
import dev.deuce.simulator.cli.options.CodingOptions;
import dev.deuce.simulator.cli.options.Subcommand;
import dev.deuce.simulator.cli.options.WhiteningOptions;
import dev.deuce.simulator.cli.output.ExitStatus;
import dev.deuce.simulator.contest.ContestPlayer;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code deuce play}. */
@Command(
        name = "play",
        description = {
            "Plays one side of the contest protocol on the standard streams.",
            "Reads Algosia (side A) or Bajtek (side B), then 'n t'. In each of t cases it reads its string of n bits,"
                    + " writes a move and reads the peer's in every round, and ends with '! ' and the peer's string."
                    + " Both sides need the same options."
        },
        footerHeading = "%nExample, with the peer's one move given in advance:%n",
        footer = "  printf 'Algosia\\n1 1\\n0\\nP\\n' | deuce play")
public final class PlayCommand extends Subcommand {
    @Mixin
    private CodingOptions codingOptions;

    @Mixin
    private WhiteningOptions whiteningOptions;

    @Mixin
    private ChannelOption channelOption;

    @Override
    public Integer call() throws IOException {
        Channel channel = channelOption.channel();
        PublicMoves.require(channel, "the contest's protocol");
        Coding coding = codingOptions.watched(channel, whiteningOptions.whitening());
        ContestPlayer player = new ContestPlayer(
                channel.moves(Side.A), channel.moves(Side.B), (a, b) -> coding.prepare(channel, new Lengths(a, b)));
        return codingOptions.run(() -> {
            player.play(new InputStreamReader(environment().in(), StandardCharsets.UTF_8), new CheckedOutput(out()));
            return ExitStatus.SUCCESS;
        });
    }

    /** Reports the errors that a {@link PrintWriter} keeps to itself. */
    private static final class CheckedOutput extends FilterWriter {
        private final PrintWriter printer;

        CheckedOutput(PrintWriter printer) {
            super(printer);
            this.printer = printer;
        }

        @Override
        public void flush() throws IOException {
            // checkError flushes first.
            if (printer.checkError()) {
                throw new IOException("the output is closed");
            }
        }
    }
}
