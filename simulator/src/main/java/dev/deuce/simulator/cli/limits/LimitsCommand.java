package dev.deuce.simulator.cli.limits;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.limits.Rates;
import dev.deuce.simulator.cli.options.BitsOption;
import dev.deuce.simulator.cli.options.ChannelOption;
import dev.deuce.simulator.cli.options.FormatOption;
import dev.deuce.simulator.cli.options.Subcommand;
import dev.deuce.simulator.cli.output.ExitStatus;
import dev.deuce.simulator.internal.document.Csv;
import dev.deuce.simulator.internal.document.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code deuce limits}. */
@Command(
        name = "limits",
        description = "Computes what no coding can beat on a channel, and the splits that reach it.",
        footer = {"%nExample:", "  deuce limits --channel rps:lead=3 --bits 5000:2500"})
public final class LimitsCommand extends Subcommand {
    @Mixin
    private ChannelOption channelOption;

    @Mixin
    private BitsOption bits;

    @Option(
            names = "--exact",
            paramLabel = "ROUNDS",
            description = "Also find the most messages each way that any protocol exchanges in 1 to ROUNDS rounds.")
    private @Nullable Integer exact;

    @Mixin
    private FormatOption format;

    @Override
    public Integer call() throws IOException {
        Channel channel = channelOption.channel();
        LimitsView view = LimitsView.of(
                channel, bits.lengths(channel), exact == null ? OptionalInt.empty() : OptionalInt.of(exact));
        PrintWriter out = out();
        switch (format.format()) {
            case TABLE -> new LimitsTable(view).print(out);
            case JSON -> Json.print(out, view.fields(channelOption.spec()));
            case CSV -> printCsv(view, out);
        }
        return ExitStatus.SUCCESS;
    }

    private static void printCsv(LimitsView view, PrintWriter out) throws IOException {
        if (view.exact().isEmpty()) {
            Csv csv = new Csv(out, List.of("rateA", "rateB"));
            for (Rates rates : view.region()) {
                csv.add(List.of(rates.a(), rates.b()));
            }
        } else {
            Csv csv = new Csv(out, List.of("rounds", "messages"));
            for (LimitsView.Exact row : view.exactRows()) {
                csv.add(List.of(row.rounds(), row.messages()));
            }
        }
    }
}
