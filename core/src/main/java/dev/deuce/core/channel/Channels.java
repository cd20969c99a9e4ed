package dev.deuce.core.channel;

import dev.deuce.core.spec.Spec;

/** The built-in channels. */
public final class Channels {
    private static final Channel RPS = RockPaperScissors.channel(2, 3);

    private Channels() {}

    /**
     * Returns the standard channel: rock-paper-scissors in which nobody may lead by two. Its moves are {@code P}
     * (paper), {@code K} (rock) and {@code N} (scissors), and its states {@code level}, {@code a-leads} and
     * {@code b-leads}.
     */
    public static Channel rps() {
        return RPS;
    }

    /**
     * Returns the built-in channel that a spec such as {@code rps} names.
     *
     * @throws IllegalArgumentException if there is no such channel
     */
    public static Channel named(String text) {
        Spec spec = Spec.parse(text);
        if (!spec.name().equals("rps")) {
            throw new IllegalArgumentException("unknown channel '" + spec.name() + "'; the built-in one is rps");
        }
        spec.allowOnly();
        return RPS;
    }
}
