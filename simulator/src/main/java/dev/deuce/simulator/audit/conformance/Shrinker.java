package dev.deuce.simulator.audit.conformance;

import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Shrinks a counterexample while it breaks the same rule: first its lengths, then the ones in its messages. Both are greedy
 * with halving steps, as in delta debugging (Zeller and Hildebrandt, 2002), and share a fixed budget of work. So the result
 * is the smallest found and not always the smallest there is.
 */
final class Shrinker {
    /** Bits and rounds over all attempts. It is not a time, so that the result is repeatable. */
    private static final long BUDGET = 10_000_000;

    private static final int MOST_LENGTHS = 150;

    private final Corpus corpus;
    private final Function<Inputs, Optional<Counterexample>> attempt;
    private final long costOfAttempt;
    private final Set<Lengths> tried = new HashSet<>();
    private Counterexample best;
    private long spent;

    Shrinker(Corpus corpus, Counterexample start, Function<Inputs, Optional<Counterexample>> attempt) {
        this.corpus = corpus;
        this.attempt = attempt;
        // An attempt at the rule about threads starts several.
        costOfAttempt = start.rule() == Check.THREADS ? BUDGET / 100 : BUDGET / 10_000;
        best = start;
    }

    Counterexample shrink() {
        int step = Integer.highestOneBit(Math.max(best.a().length(), best.b().length()));
        while (step > 0) {
            if (!cut(step, step) && !cut(step, 0) && !cut(0, step)) {
                step /= 2;
            }
        }
        clearOnes(Side.A);
        clearOnes(Side.B);
        return best;
    }

    /** Tries both ends of the messages, and then other inputs, since a cut often loses what caused the failure. */
    private boolean cut(int fromA, int fromB) {
        Inputs now = inputs();
        if (fromA > now.a().length() || fromB > now.b().length() || spent >= BUDGET / 2) {
            return false;
        }
        Lengths shorter = new Lengths(now.a().length() - fromA, now.b().length() - fromB);
        // 0:0 passed at the start of the run, so it could fail here only through state left by later exchanges.
        if (shorter.total() == 0 || tried.size() >= MOST_LENGTHS || !tried.add(shorter)) {
            return false;
        }
        Inputs front = now.map((side, bits) -> bits.slice(0, shorter.sentBy(side)));
        Inputs back = now.map((side, bits) -> bits.slice(side == Side.A ? fromA : fromB, bits.length()));
        return fails(front)
                || fails(back)
                || (best.rule() != Check.THREADS
                        && corpus.sample(shorter).stream().anyMatch(this::fails));
    }

    private void clearOnes(Side side) {
        int length = inputs().sentBy(side).length();
        for (int block = length; block > 0; block /= 2) {
            for (int from = 0; from < length && spent < BUDGET; from += block) {
                StringBuilder text = new StringBuilder(inputs().sentBy(side).toString());
                int to = Math.min(length, from + block);
                spent += length / Long.SIZE;
                if (text.substring(from, to).contains("1")) {
                    Bits cleared = Bits.parse(text.replace(from, to, "0".repeat(to - from)));
                    fails(inputs().map((sender, bits) -> sender == side ? cleared : bits));
                }
            }
        }
    }

    private boolean fails(Inputs inputs) {
        spent += costOfAttempt + inputs.lengths().total() + best.moves().size();
        Optional<Counterexample> found = attempt.apply(inputs);
        best = found.orElse(best);
        return found.isPresent();
    }

    private Inputs inputs() {
        return new Inputs(best.a(), best.b());
    }
}
