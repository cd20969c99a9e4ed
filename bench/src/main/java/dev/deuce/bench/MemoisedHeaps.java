package dev.deuce.bench;

import dev.deuce.core.game.Result;
import dev.deuce.core.game.Value;
import java.util.HashMap;
import java.util.Map;

/** The baseline for heap games: recursion with a {@link HashMap}, and the rules +1 and *2 compiled in. */
final class MemoisedHeaps {
    private static final int WON = 1 << 30;

    @FunctionalInterface
    private interface Keys {
        Object of(int a, int b);
    }

    private record Heaps(int a, int b) {
        /** A record's own hash, {@code 31 a + b}, collides so often here that it would flatter the other solver. */
        @Override
        public int hashCode() {
            return a * 0x9E3779B1 + b * 0x85EBCA6B;
        }
    }

    private final Map<Object, Integer> scores = new HashMap<>();
    private final int end;
    private final Keys keys;

    private MemoisedHeaps(int end, Keys keys) {
        this.end = end;
        this.keys = keys;
    }

    static MemoisedHeaps withRecordKeys(int end) {
        return new MemoisedHeaps(end, Heaps::new);
    }

    /** No two keys collide, and neighbouring positions are neighbours in the table. */
    static MemoisedHeaps withPackedKeys(int end) {
        return new MemoisedHeaps(end, (a, b) -> b * end + a);
    }

    Value value(int a, int b) {
        int score = score(a, b);
        return new Value(score > 0 ? Result.WIN : Result.LOSS, WON - Math.abs(score));
    }

    private int score(int a, int b) {
        if (a + b >= end) {
            return -WON;
        }
        Object key = keys.of(a, b);
        Integer known = scores.get(key);
        if (known != null) {
            return known;
        }
        int worst = Math.min(Math.min(score(a, b + 1), score(a, 2 * b)), Math.min(score(a + 1, b), score(2 * a, b)));
        int score = Integer.signum(worst) - worst;
        scores.put(key, score);
        return score;
    }
}
