package dev.deuce.simulator.cli;

import dev.deuce.codings.Codings;
import dev.deuce.simulator.export.Export;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code deuce export}. */
@Command(
        name = "export",
        description = "Prints a built-in coding as one Main.java for an online judge.",
        footer = {"%nExample:", "  deuce export > Main.java && javac Main.java && deuce judge -- java Main"})
final class ExportCommand implements Callable<Integer> {
    @Option(names = "--coding", paramLabel = "NAME", description = "A built-in coding (default: ${DEFAULT-VALUE}).")
    private String coding = Codings.DEFAULT;

    @Mixin
    private WhiteningOptions whiteningOptions;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() {
        spec.commandLine().getOut().print(Export.mainJava(coding, whiteningOptions.whitening()));
        return Main.SUCCESS;
    }
}
