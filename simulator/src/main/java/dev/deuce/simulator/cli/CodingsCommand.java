package dev.deuce.simulator.cli;

import dev.deuce.codings.Codings;
import dev.deuce.simulator.cli.options.CommandResult;
import dev.deuce.simulator.cli.options.FormattedCommand;
import dev.deuce.simulator.cli.options.PluginOption;
import dev.deuce.simulator.cli.output.TextTable;
import dev.deuce.simulator.plugin.Plugins;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code deuce codings}. */
@Command(
        name = "codings",
        description = "Lists the codings.",
        footer = {"%nExample:", "  deuce codings --format json"})
final class CodingsCommand extends FormattedCommand {
    record Listed(String name, String description) {}

    @Mixin
    private PluginOption plugins;

    @Override
    public Integer call() throws IOException {
        Plugins loaded = plugins.load(environment().codings());
        Codings catalogue = loaded.codings();
        List<Listed> codings = catalogue.names().stream()
                .map(name -> new Listed(name, catalogue.description(name)))
                .toList();
        int width = TextTable.widest(catalogue.names()) + 2;
        print(
                out(),
                new CommandResult(
                        out -> codings.forEach(
                                coding -> out.println(TextTable.left(coding.name(), width) + coding.description())),
                        Map.of("codings", codings),
                        List.of("name", "description"),
                        codings.stream()));
        loaded.problems().forEach(problem -> err().println("deuce: " + problem));
        return PluginOption.status(loaded.problems());
    }
}
