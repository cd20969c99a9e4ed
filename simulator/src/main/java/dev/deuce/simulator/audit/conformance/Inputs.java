package dev.deuce.simulator.audit.conformance;

import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import java.util.function.BiFunction;

/** The two messages of an exchange. */
record Inputs(Bits a, Bits b) {
    static Inputs zeros(Lengths lengths) {
        return new Inputs(Bits.zeros(lengths.a()), Bits.zeros(lengths.b()));
    }

    Lengths lengths() {
        return Lengths.of(a, b);
    }

    Bits sentBy(Side side) {
        return side == Side.A ? a : b;
    }

    Inputs map(BiFunction<Side, Bits, Bits> change) {
        return new Inputs(change.apply(Side.A, a), change.apply(Side.B, b));
    }
}
