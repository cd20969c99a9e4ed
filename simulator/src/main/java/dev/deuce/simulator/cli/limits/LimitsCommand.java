package dev.deuce.simulator.cli.limits;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.NoiseModel;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.constraint.Automaton;
import dev.deuce.core.internal.transcript.PublicMoves;
import dev.deuce.simulator.cli.options.ChannelAndBits;
import dev.deuce.simulator.cli.options.CommandResult;
import dev.deuce.simulator.cli.options.FormattedCommand;
import dev.deuce.simulator.cli.options.NoiseOption;
import dev.deuce.simulator.cli.output.ExitStatus;
import dev.deuce.simulator.cli.output.Progress;
import dev.deuce.simulator.io.document.ChannelSource;
import dev.deuce.simulator.results.summary.HiddenLimits;
import dev.deuce.simulator.results.summary.LimitsSummary;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code deuce limits}. */
@Command(
        name = "limits",
        description =
                "Computes what no coding can beat on a channel, and the splits that reach it. With --noise, even 0, it adds what blind codes can send.",
        footer = {"%nExample:", "  deuce limits --channel rps:lead=3 --bits 5000:2500"})
public final class LimitsCommand extends FormattedCommand {
    @Mixin
    private ChannelAndBits options;

    @Option(
            names = "--exact",
            paramLabel = "ROUNDS",
            description = "Also find the most messages each way that any protocol exchanges in 1 to ROUNDS rounds.")
    private @Nullable Integer exact;

    @Mixin
    private NoiseOption noise;

    @Override
    public Integer call() throws IOException {
        ChannelSource source = options.source();
        if (source.constraint().isPresent()) {
            Automaton automaton = Progress.whileSolving(err(), source::automaton);
            if (!ConstraintLimits.isSolvedAsChannel(automaton)) {
                printCapacityAlone(automaton);
                return ExitStatus.SUCCESS;
            }
        }
        Channel channel = options.channel();
        Lengths lengths = options.lengths();
        NoiseModel model = noise.noise();
        PublicMoves.requireForNoise(channel, model);
        print(out(), Progress.whileSolving(err(), () -> solve(channel, lengths, model)));
        return ExitStatus.SUCCESS;
    }

    private CommandResult solve(Channel channel, Lengths lengths, NoiseModel model) {
        OptionalInt rounds = exact == null ? OptionalInt.empty() : OptionalInt.of(exact);
        if (channel.hidesMoves()) {
            HiddenLimits hidden = HiddenLimits.of(options.channelSpec(), channel, lengths, rounds);
            return new CommandResult(
                    new HiddenLimitsTable(channel, lengths, hidden)::print,
                    hidden,
                    List.of("rateA", "rateB", "bound"),
                    Stream.concat(points(hidden.region(), "inner"), points(hidden.outerRegion(), "outer")));
        }
        LimitsSummary limits = LimitsSummary.of(
                options.channelSpec(),
                channel,
                lengths,
                rounds,
                given("--noise") ? Optional.of(model) : Optional.empty());
        Consumer<PrintWriter> table = new LimitsTable(channel, lengths, limits)::print;
        return rounds.isPresent()
                ? new CommandResult(table, limits, List.of("rounds", "messages"), limits.exact().stream())
                : new CommandResult(table, limits, List.of("rateA", "rateB"), limits.region().stream());
    }

    private static Stream<List<?>> points(List<List<Double>> border, String bound) {
        return border.stream().map(rates -> List.of(rates.get(0), rates.get(1), bound));
    }

    private void printCapacityAlone(Automaton automaton) throws IOException {
        Stream.of("--bits", "--exact", "--noise")
                .filter(this::given)
                .forEach(option -> err().println("deuce: warning: " + option + " is ignored, as this constraint gets"
                        + " only its capacity"));
        ConstraintLimits limits =
                Progress.whileSolving(err(), () -> ConstraintLimits.of(options.channelSpec(), automaton));
        print(
                out(),
                new CommandResult(
                        out -> limits.print(out, automaton),
                        limits,
                        List.of("capacity", "capacityUpperBound", "certified", "states")));
    }
}
