package dev.deuce.simulator.cli;

import java.io.IOException;
import java.io.InputStream;
import java.util.Properties;
import picocli.CommandLine.IVersionProvider;

/** Reads the version that Maven records in the jar. */
final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() throws IOException {
        Properties recorded = new Properties();
        try (InputStream in =
                Version.class.getResourceAsStream("/META-INF/maven/dev.deuce/deuce-simulator/pom.properties")) {
            if (in != null) {
                recorded.load(in);
            }
        }
        return new String[] {"deuce " + recorded.getProperty("version", "(not run from a jar)")};
    }
}
