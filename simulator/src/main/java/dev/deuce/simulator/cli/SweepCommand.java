package dev.deuce.simulator.cli;

import picocli.CommandLine.Command;

/** {@code deuce sweep}, which is not implemented yet. */
@Command(name = "sweep", hidden = true)
final class SweepCommand {}
