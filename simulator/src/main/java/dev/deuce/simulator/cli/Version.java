package dev.deuce.simulator.cli;

import dev.deuce.simulator.internal.Release;
import picocli.CommandLine.IVersionProvider;

/** {@code --version}. */
final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
        return new String[] {"deuce " + Release.VERSION};
    }
}
