package dev.deuce.simulator.cli.options;

import dev.deuce.codings.Codings;
import java.io.InputStream;
import java.io.OutputStream;
import picocli.CommandLine.Model.CommandSpec;

/** What a command gets from outside its options. The root of the command tree provides it. */
public interface Environment {
    /** Returns the environment of a command. */
    static Environment of(CommandSpec command) {
        return (Environment) command.root().userObject();
    }

    /** Returns the codings that need no plug-in. */
    Codings codings();

    /** Returns standard input. */
    InputStream in();

    /** Returns standard output for bytes that are not text. */
    OutputStream binaryOut();
}
