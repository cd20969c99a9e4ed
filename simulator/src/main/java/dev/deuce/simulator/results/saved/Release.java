package dev.deuce.simulator.results.saved;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;

/** What is running. */
public final class Release {
    /** The version that Maven records in the jar. */
    public static final String VERSION = recordedVersion();

    private Release() {}

    private static String recordedVersion() {
        Properties recorded = new Properties();
        try (InputStream in =
                Release.class.getResourceAsStream("/META-INF/maven/dev.deuce/deuce-simulator/pom.properties")) {
            if (in != null) {
                recorded.load(in);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return recorded.getProperty("version", "(not run from a jar)");
    }
}
