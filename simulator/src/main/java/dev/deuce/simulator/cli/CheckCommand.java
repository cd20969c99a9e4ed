package dev.deuce.simulator.cli;

import picocli.CommandLine.Command;

/** {@code deuce check}, which is not implemented yet. */
@Command(name = "check", hidden = true)
final class CheckCommand {}
