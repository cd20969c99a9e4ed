package dev.deuce.simulator.cli.options;

import picocli.CommandLine.Option;

/** {@code --format}. */
public final class FormatOption {
    public enum Format {
        TABLE,
        JSON,
        CSV
    }

    @Option(names = "--format", paramLabel = "table|json|csv", description = "The form of the result (default: table).")
    private Format format = Format.TABLE;

    public Format format() {
        return format;
    }
}
