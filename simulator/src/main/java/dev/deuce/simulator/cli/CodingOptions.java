package dev.deuce.simulator.cli;

import dev.deuce.codings.Codings;
import dev.deuce.codings.Whitening;
import dev.deuce.core.coding.Coding;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** {@code --coding}, for the commands that run one coding. */
final class CodingOptions {
    @Option(
            names = "--coding",
            paramLabel = "NAME",
            description = "The coding, with its parameters if it has any (default: ${DEFAULT-VALUE}).")
    private String spec = Codings.DEFAULT;

    @ParentCommand
    private DeuceCommand deuce;

    Coding coding(Whitening whitening) {
        return deuce.codings().find(spec, whitening);
    }
}
