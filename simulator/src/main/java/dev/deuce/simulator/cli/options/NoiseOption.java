package dev.deuce.simulator.cli.options;

import dev.deuce.core.channel.NoiseModel;
import dev.deuce.simulator.io.document.NoiseSource;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option {@code --noise}. */
public final class NoiseOption {
    @Option(
            names = "--noise",
            paramLabel = "MODEL",
            description = "The chance that a move is heard as another (default: 0); 0.01:0 for A's moves and for B's;"
                    + " erasure:rate=0.1; burst:rate=0.01,length=20; or a YAML or JSON file.")
    private String text = "0";

    // A pipe can be read only once.
    private @Nullable NoiseSource source;

    public NoiseSource source() throws IOException {
        if (source == null) {
            source = NoiseSource.of(text, Path.of(""));
        }
        return source;
    }

    public NoiseModel noise() throws IOException {
        return source().model();
    }
}
