package dev.deuce.simulator.cli;

import picocli.CommandLine.Command;

/** {@code deuce judge}, which is not implemented yet. */
@Command(name = "judge", hidden = true)
final class JudgeCommand {}
