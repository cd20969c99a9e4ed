package dev.deuce.simulator.io;

import dev.deuce.core.channel.TableNoise;
import dev.deuce.simulator.io.document.NoiseSource;
import java.io.IOException;
import java.nio.file.Path;

/** Reads models of noise from YAML and JSON files, in the format that {@code docs/noise.md} describes. */
public final class NoiseFile {
    private NoiseFile() {}

    /**
     * Reads a noise file.
     *
     * @throws IOException with the file, line, column and cause, if the file describes no model
     */
    public static TableNoise read(Path file) throws IOException {
        return NoiseSource.read(file);
    }
}
