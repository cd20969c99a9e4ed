package dev.deuce.simulator.cli.options;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command of {@code deuce}. Calling it returns its exit status. */
public abstract class Subcommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    protected final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    protected final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    protected final Environment environment() {
        return Environment.of(spec);
    }

    /** Tells whether the user gave an option, whatever its value. */
    protected final boolean given(String option) {
        return spec.commandLine().getParseResult().hasMatchedOption(option);
    }
}
