package dev.deuce.simulator.audit.conformance;

import dev.deuce.core.coding.Bits;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/**
 * Inputs on which a coding breaks a rule.
 *
 * @param rule the rule
 * @param message what happened
 * @param a A's message, before whitening
 * @param b B's message, before whitening
 * @param moves the transcript: for each round, the names of A's move and B's
 * @param noiseSeed present if the rule was broken under noise: the moves are misheard as in trial 0 of {@link
 *     dev.deuce.simulator.experiment.Settings} with this seed and the suite's noise
 */
public record Counterexample(
        Check rule, String message, Bits a, Bits b, List<List<String>> moves, OptionalLong noiseSeed) {
    private static final int ROUNDS_SHOWN = 24;

    /** Copies the transcript. */
    public Counterexample {
        moves = List.copyOf(moves);
    }

    Counterexample underNoise(long seed) {
        return new Counterexample(rule, "under noise, " + message, a, b, moves, OptionalLong.of(seed));
    }

    /** Returns four lines: the message, both inputs and the transcript, of which a long one shows only its end. */
    @Override
    public String toString() {
        int hidden = Math.max(0, moves.size() - ROUNDS_SHOWN);
        String shown = moves.stream()
                .skip(hidden)
                .map(round -> String.join("/", round))
                .collect(Collectors.joining(" ", hidden == 0 ? "" : "(" + hidden + " earlier rounds) ", ""));
        return rule.label() + ": " + message + "\n  a      " + text(a) + "\n  b      " + text(b) + "\n  moves  "
                + (moves.isEmpty() ? "none" : shown);
    }

    private static String text(Bits bits) {
        return bits.length() == 0 ? "''" : bits.toString();
    }
}
