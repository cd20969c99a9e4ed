package dev.deuce.simulator.audit;

import dev.deuce.core.coding.Bits;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * The slowest inputs that a search found, or inputs that show a defect, as the referee played them.
 *
 * @param a A's message
 * @param b B's message
 * @param rounds the rounds that the referee counted; if the replay failed, those until then
 * @param method how the inputs were found
 * @param effort the method's measure of work: transcripts visited, the beam's width, or trials run
 * @param guarantee the most rounds that the protocol promises, if it does
 * @param finding the defect that the inputs show, if any
 * @param claimed whether the guarantee is only the claim of a coding that is not built in
 */
public record WorstCase(
        Bits a,
        Bits b,
        long rounds,
        Method method,
        long effort,
        OptionalLong guarantee,
        Optional<String> finding,
        boolean claimed) {
    /** The ways to search. */
    public enum Method {
        /** Follows every transcript. */
        EXHAUSTIVE,
        /** Follows, in each state, the transcripts that have the most bits left. */
        BEAM,
        /** Plays structured and random inputs, because the protocol has no walk. */
        TRIALS;

        /** Returns the name used in output. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    WorstCase asClaim() {
        return new WorstCase(a, b, rounds, method, effort, guarantee, finding, guarantee.isPresent());
    }

    /** Tells whether no input is slower: every transcript was followed, or a guarantee that is no claim was reached. */
    public boolean exact() {
        return finding.isEmpty()
                && (method == Method.EXHAUSTIVE || (!claimed && guarantee.equals(OptionalLong.of(rounds))));
    }
}
