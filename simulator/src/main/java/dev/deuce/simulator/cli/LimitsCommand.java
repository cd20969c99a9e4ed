package dev.deuce.simulator.cli;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.limits.Rates;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code deuce limits}. */
@Command(
        name = "limits",
        description = "Computes what no coding can beat on a channel, and the splits that reach it.",
        footer = {"%nExample:", "  deuce limits --channel rps:lead=3 --bits 5000:2500"})
final class LimitsCommand implements Callable<Integer> {
    @Mixin
    private ChannelOption channelOption;

    @Mixin
    private BitsOption bits;

    @Mixin
    private FormatOption format;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        Channel channel = channelOption.channel();
        LimitsView view = LimitsView.of(channel, bits.lengths(channel));
        PrintWriter out = spec.commandLine().getOut();
        switch (format.format()) {
            case TABLE -> new LimitsTable(view).print(out);
            case JSON -> Json.print(out, view.fields(channelOption.spec()));
            case CSV -> {
                Csv csv = new Csv(out, List.of("rateA", "rateB"));
                for (Rates rates : view.region()) {
                    csv.add(List.of(rates.a(), rates.b()));
                }
            }
        }
        return Main.SUCCESS;
    }
}
