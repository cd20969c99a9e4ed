package dev.deuce.simulator.cli;

import dev.deuce.simulator.cli.options.Subcommand;
import dev.deuce.simulator.cli.output.ExitStatus;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;

/** {@code deuce completion}. */
@Command(
        name = "completion",
        description = "Prints the script that completes commands and options in bash and zsh.",
        footer = {"%nExample:", "  source <(deuce completion)"})
final class CompletionCommand extends Subcommand {
    @ParentCommand
    private DeuceCommand deuce;

    @Override
    public Integer call() {
        out().print(AutoComplete.bash("deuce", deuce.parser()));
        return ExitStatus.SUCCESS;
    }
}
