package dev.deuce.simulator.contest.score;

import java.util.Arrays;

/** The contest's score for a test that was answered correctly. */
public final class Points {
    private static final long[] MOST_ROUNDS = {20_000, 16_250, 10_000, 8750, 6250, 5500, 5250, 5125, 5050, 5000};

    private Points() {}

    /** Returns the score for the most rounds of any case: 10 up to 5000 rounds, falling to 0 beyond 20,000. */
    public static int forRounds(long rounds) {
        return (int) Arrays.stream(MOST_ROUNDS).filter(most -> rounds <= most).count();
    }
}
