package dev.deuce.simulator.audit.conformance;

import dev.deuce.core.channel.Side;
import java.util.function.Function;

/** One thing for each side, such as its copy of the coding or its protocol. */
record PerSide<T>(T a, T b) {
    static <T> PerSide<T> of(Function<Side, T> make) {
        return new PerSide<>(make.apply(Side.A), make.apply(Side.B));
    }

    T get(Side side) {
        return side == Side.A ? a : b;
    }
}
