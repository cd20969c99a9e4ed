package dev.deuce.simulator.cli;

import dev.deuce.codings.Codings;
import dev.deuce.codings.Whitening;
import dev.deuce.core.coding.Coding;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code --coding} and its whitening, for the commands that run one coding. */
final class CodingOptions {
    @Option(
            names = "--coding",
            paramLabel = "NAME",
            description = "The coding, with its parameters if it has any (default: ${DEFAULT-VALUE}).")
    private String spec = Codings.DEFAULT;

    @Mixin
    private WhiteningOptions whitening;

    Whitening whitening() {
        return whitening.whitening();
    }

    Coding coding() {
        return Codings.installed().find(spec, whitening());
    }
}
