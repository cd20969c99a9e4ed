package dev.deuce.core.limits.capacity;

import dev.deuce.core.channel.Side;
import dev.deuce.core.limits.graph.Rectangle;

/** What both sides do in one state: a distribution on each side of a rectangle, and what that is worth. */
final class StateStrategy {
    final Rectangle rectangle;
    final double[] p;
    final double[] q;
    final double value;

    StateStrategy(Rectangle rectangle, double[] p, double[] q, double value) {
        this.rectangle = rectangle;
        this.p = p;
        this.q = q;
        this.value = value;
    }

    double[] of(Side side) {
        return side == Side.A ? p : q;
    }
}
