package dev.deuce.core.limits;

import dev.deuce.core.channel.Side;

/** What both sides do in one state: a distribution on each side of a rectangle, and what that is worth. */
final class Choice {
    final Rectangle rectangle;
    final double[] p;
    final double[] q;
    final double value;

    Choice(Rectangle rectangle, double[] p, double[] q, double value) {
        this.rectangle = rectangle;
        this.p = p;
        this.q = q;
        this.value = value;
    }

    double[] of(Side side) {
        return side == Side.A ? p : q;
    }
}
