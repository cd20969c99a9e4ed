package dev.deuce.simulator.cli;

import java.io.InputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The top of the command tree. */
@Command(
        name = "deuce",
        description = "Codings over constrained two-way channels.",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        scope = ScopeType.INHERIT,
        subcommands = {PlayCommand.class})
final class DeuceCommand {
    private final InputStream in;

    DeuceCommand(InputStream in) {
        this.in = in;
    }

    /** Standard input. */
    InputStream in() {
        return in;
    }
}
