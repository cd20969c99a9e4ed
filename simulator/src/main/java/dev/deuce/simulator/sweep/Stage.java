package dev.deuce.simulator.sweep;

import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.experiment.Settings;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * A channel and two lengths, whose limit and round cap are derived once for all their cells. Other lengths do not share
 * the solver, because its last digits depend on what it solved before.
 */
final class Stage {
    record Bounds(OptionalDouble limit, long roundCap) {}

    private final GridChannel channel;
    private final Lengths lengths;
    private @Nullable Bounds bounds;

    Stage(GridChannel channel, Lengths lengths) {
        this.channel = channel;
        this.lengths = lengths;
    }

    GridChannel channel() {
        return channel;
    }

    Lengths lengths() {
        return lengths;
    }

    synchronized Bounds bounds() {
        if (bounds == null) {
            Settings settings = Settings.of(channel.rules(), lengths);
            bounds = new Bounds(settings.limit(), settings.referee().roundCap(lengths));
        }
        return bounds;
    }
}
