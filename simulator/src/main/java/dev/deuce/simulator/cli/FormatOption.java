package dev.deuce.simulator.cli;

import picocli.CommandLine.Option;

/** {@code --format}. */
final class FormatOption {
    enum Format {
        TABLE,
        JSON,
        CSV
    }

    @Option(names = "--format", paramLabel = "table|json|csv", description = "The form of the result (default: table).")
    private Format format = Format.TABLE;

    Format format() {
        return format;
    }
}
