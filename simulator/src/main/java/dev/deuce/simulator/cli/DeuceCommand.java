package dev.deuce.simulator.cli;

import dev.deuce.codings.Codings;
import java.io.InputStream;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The top of the command tree. */
@Command(
        name = "deuce",
        description = "Codings over constrained two-way channels.",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        scope = ScopeType.INHERIT,
        versionProvider = Version.class,
        footer = {"%nExample:", "  deuce compare"},
        subcommands = {
            CompareCommand.class,
            ExchangeCommand.class,
            LimitsCommand.class,
            WorstCaseCommand.class,
            TailCommand.class,
            CheckCommand.class,
            PlayCommand.class,
            JudgeCommand.class,
            ExportCommand.class,
            CodingsCommand.class
        })
final class DeuceCommand {
    private final InputStream in;
    private final Supplier<Codings> codings;

    DeuceCommand(InputStream in, Supplier<Codings> codings) {
        this.in = in;
        this.codings = codings;
    }

    /** The codings that users can name. */
    Codings codings() {
        return codings.get();
    }

    /** Standard input. */
    InputStream in() {
        return in;
    }
}
