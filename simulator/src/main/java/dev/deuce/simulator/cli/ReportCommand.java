package dev.deuce.simulator.cli;

import picocli.CommandLine.Command;

/** {@code deuce report}, which is not implemented yet. */
@Command(name = "report", hidden = true)
final class ReportCommand {}
