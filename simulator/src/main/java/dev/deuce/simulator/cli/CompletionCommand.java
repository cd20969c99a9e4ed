package dev.deuce.simulator.cli;

import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code deuce completion}. */
@Command(
        name = "completion",
        description = "Prints the script that completes commands and options in bash and zsh.",
        footer = {"%nExample:", "  source <(deuce completion)"})
final class CompletionCommand implements Callable<Integer> {
    @ParentCommand
    private DeuceCommand deuce;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() {
        spec.commandLine().getOut().print(AutoComplete.bash("deuce", deuce.parser()));
        return Main.SUCCESS;
    }
}
