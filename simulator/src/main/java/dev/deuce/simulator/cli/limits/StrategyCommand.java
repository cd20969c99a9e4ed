package dev.deuce.simulator.cli.limits;

import dev.deuce.codings.subdivision.StrategyView;
import dev.deuce.codings.subdivision.Subdivision;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.cli.options.ChannelAndBits;
import dev.deuce.simulator.cli.options.CommandResult;
import dev.deuce.simulator.cli.options.FormattedCommand;
import dev.deuce.simulator.cli.output.ExitStatus;
import dev.deuce.simulator.cli.output.Progress;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IDefaultValueProvider;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** {@code deuce strategy}. */
@Command(
        name = "strategy",
        description = "Shows the trees that subdivision finds for a channel that hides moves.",
        defaultValueProvider = StrategyCommand.Defaults.class,
        footer = {"%nExample:", "  deuce strategy --channel bmc --coding subdivision:posts=0"})
public final class StrategyCommand extends FormattedCommand {
    private static final List<String> COLUMNS = List.of(
            "tree", "node", "kind", "depth", "chance", "atomA", "atomB", "weightA", "weightB", "a", "b", "next");

    @Mixin
    private ChannelAndBits options;

    @Option(
            names = "--coding",
            paramLabel = "NAME",
            description = "subdivision, with its parameters if it has any (default: ${DEFAULT-VALUE}).")
    private String coding = Subdivision.NAME;

    /** The other commands' default channel hides nothing, and so has no strategy. */
    static final class Defaults implements IDefaultValueProvider {
        @Override
        public @Nullable String defaultValue(ArgSpec argument) {
            return argument instanceof OptionSpec option && option.longestName().equals("--channel") ? "bmc" : null;
        }
    }

    @Override
    public Integer call() throws IOException {
        Channel channel = options.channel();
        Lengths lengths = options.lengths();
        StrategyView strategy;
        try {
            strategy = Progress.whileSolving(
                    err(), () -> Subdivision.view(coding, options.channelSpec(), channel, lengths));
        } catch (DeclinedException e) {
            throw new IllegalArgumentException(coding + " declines: " + e.getMessage(), e);
        }
        print(
                out(),
                new CommandResult(
                        new StrategyTable(channel, lengths, strategy)::print,
                        strategy,
                        COLUMNS,
                        rows(strategy).stream()));
        return ExitStatus.SUCCESS;
    }

    private static List<List<?>> rows(StrategyView strategy) {
        List<List<?>> rows = new ArrayList<>();
        for (int i = 0; i < strategy.trees().size(); i++) {
            StrategyView.Shown tree = strategy.trees().get(i);
            for (StrategyView.Part node : tree.nodes()) {
                Map<List<Integer>, String> next = tree.nextByCell(node);
                for (List<Integer> cell : node.cells()) {
                    int a = cell.get(0);
                    int b = cell.get(1);
                    rows.add(Arrays.asList(
                            i + 1,
                            node.name(),
                            node.kind(),
                            node.depth(),
                            node.chance(),
                            a,
                            b,
                            tree.weightsA().get(a),
                            tree.weightsB().get(b),
                            node.a().get(a),
                            node.b().get(b),
                            next.get(cell)));
                }
            }
        }
        return rows;
    }
}
