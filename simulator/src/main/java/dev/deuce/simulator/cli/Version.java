package dev.deuce.simulator.cli;

import dev.deuce.simulator.results.Origin;
import picocli.CommandLine.IVersionProvider;

/** {@code --version}. */
final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
        return new String[] {"deuce " + Origin.runningVersion()};
    }
}
