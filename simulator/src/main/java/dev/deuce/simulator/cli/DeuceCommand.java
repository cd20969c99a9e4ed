package dev.deuce.simulator.cli;

import dev.deuce.codings.Codings;
import dev.deuce.simulator.cli.audit.CheckCommand;
import dev.deuce.simulator.cli.audit.TailCommand;
import dev.deuce.simulator.cli.audit.WorstCaseCommand;
import dev.deuce.simulator.cli.compare.CompareCommand;
import dev.deuce.simulator.cli.compare.ReportCommand;
import dev.deuce.simulator.cli.compare.SweepCommand;
import dev.deuce.simulator.cli.contest.ExportCommand;
import dev.deuce.simulator.cli.contest.JudgeCommand;
import dev.deuce.simulator.cli.contest.PlayCommand;
import dev.deuce.simulator.cli.exchange.ExchangeCommand;
import dev.deuce.simulator.cli.heaps.HeapsCommand;
import dev.deuce.simulator.cli.limits.LimitsCommand;
import dev.deuce.simulator.cli.limits.StrategyCommand;
import dev.deuce.simulator.cli.options.Environment;
import dev.deuce.simulator.cli.store.DecodeCommand;
import dev.deuce.simulator.cli.store.EncodeCommand;
import dev.deuce.simulator.cli.store.ReadsCommand;
import dev.deuce.simulator.cli.store.ValidateCommand;
import dev.deuce.simulator.results.saved.Release;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The top of the command tree. */
@Command(
        name = "deuce",
        description = "Codings over constrained two-way channels.",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        scope = ScopeType.INHERIT,
        footer = {"%nExample:", "  deuce compare"})
record DeuceCommand(InputStream in, OutputStream binaryOut, Supplier<Codings> installed) implements Environment {
    private static final List<Class<?>> COMMANDS = List.of(
            CompareCommand.class,
            ExchangeCommand.class,
            LimitsCommand.class,
            StrategyCommand.class,
            EncodeCommand.class,
            ReadsCommand.class,
            DecodeCommand.class,
            ValidateCommand.class,
            WorstCaseCommand.class,
            TailCommand.class,
            CheckCommand.class,
            PlayCommand.class,
            JudgeCommand.class,
            ExportCommand.class,
            SweepCommand.class,
            ReportCommand.class,
            HeapsCommand.class,
            CodingsCommand.class,
            CompletionCommand.class);

    /** Returns a parser for some arguments. Setting up a command is slow, so it has only the one they name, if any. */
    CommandLine parser(String... args) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(type -> args.length > 0
                        && type.getAnnotation(Command.class).name().equals(args[0]))
                .toList();
        CommandLine parser = new CommandLine(this);
        parser.getCommandSpec().version("deuce " + Release.VERSION);
        (named.isEmpty() ? COMMANDS : named).forEach(parser::addSubcommand);
        return parser;
    }

    @Override
    public Codings codings() {
        return installed.get();
    }
}
