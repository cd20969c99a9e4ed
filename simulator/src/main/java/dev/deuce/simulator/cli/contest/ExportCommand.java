package dev.deuce.simulator.cli.contest;

import dev.deuce.codings.Codings;
import dev.deuce.simulator.cli.options.Subcommand;
import dev.deuce.simulator.cli.options.WhiteningOptions;
import dev.deuce.simulator.cli.output.ExitStatus;
import dev.deuce.simulator.export.Export;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code deuce export}. */
@Command(
        name = "export",
        description = "Prints a built-in coding as one Main.java for an online judge.",
        footer = {"%nExample:", "  deuce export > Main.java && javac Main.java && deuce judge -- java Main"})
public final class ExportCommand extends Subcommand {
    @Option(names = "--coding", paramLabel = "NAME", description = "A built-in coding (default: ${DEFAULT-VALUE}).")
    private String coding = Codings.DEFAULT;

    @Mixin
    private WhiteningOptions whiteningOptions;

    @Override
    public Integer call() {
        out().print(Export.mainJava(coding, whiteningOptions.whitening()));
        return ExitStatus.SUCCESS;
    }
}
