package dev.deuce.simulator.cli.options;

import dev.deuce.codings.Whitening;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --key} and {@code --no-whitening}. */
public final class WhiteningOptions {
    @Option(names = "--key", paramLabel = "K", description = "The whitening key, a 64-bit integer (default: 0).")
    private @Nullable Long key;

    @Option(names = "--no-whitening", description = "Send the messages as they are.")
    private boolean off;

    /** Tells whether the user gave either option. */
    public boolean chosen() {
        return off || key != null;
    }

    public Whitening whitening() {
        if (key == null) {
            return off ? Whitening.NONE : Whitening.STANDARD;
        }
        if (off) {
            throw new IllegalArgumentException("--key and --no-whitening exclude each other");
        }
        return Whitening.keyed(key);
    }
}
