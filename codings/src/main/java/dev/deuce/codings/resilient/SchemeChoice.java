package dev.deuce.codings.resilient;

import dev.deuce.codings.resilient.reverse.Prelude;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.NoiseModel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.internal.transcript.PublicMoves;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses between blocks and a pair of constraints, and how much protection to give. */
final class SchemeChoice {
    /** The blocks for the parity are chosen before its length is known, as if it were this share of the message. */
    private static final int BITS_FOR_A_PARITY_BIT = 8;

    /** The protection that can be chosen lies between this and its inverse. */
    private static final double MOST_PROTECTION = 1 << 18;

    private static final int BISECTIONS = 40;
    private static final int SETTLING_ROUNDS = 4096;

    // The search for blocks does not depend on the lengths, so the last one is kept.
    private static volatile @Nullable StagePlanner planner;

    private final List<Scheme> schemes = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    /** Throws {@link DeclinedException} if the channel has no blind code for these lengths, or too little gets through. */
    SchemeChoice(Channel channel, Lengths lengths, NoiseModel noise) {
        StagePlanner blocks = planner(channel, lengths, noise);
        Scheme byBlocks = new BlockScheme(channel, noise, blocks.plan(lengths));
        schemes.add(byBlocks);
        if (!isPinned(channel, noise) && lengths.total() > 0) {
            IntUnaryOperator parity = bits -> (bits + BITS_FOR_A_PARITY_BIT - 1) / BITS_FOR_A_PARITY_BIT;
            blocks.singleStage(new Lengths(parity.applyAsInt(lengths.a()), parity.applyAsInt(lengths.b())))
                    .flatMap(stages -> ReverseScheme.of(
                            channel, lengths, noise, Prelude.of(channel, stages), byBlocks.rounds(1), notes))
                    .ifPresent(schemes::add);
        }
        if (Stream.of(Side.values())
                .anyMatch(side -> lengths.sentBy(side) > 0
                        && !noise.link(side, channel.moves(side).size()).settlesWithin(SETTLING_ROUNDS))) {
            notes.add(
                    "The noise does not settle within thousands of rounds, so the code may be far too long, or fail too often.");
        }
        schemes.removeIf(scheme -> Double.isInfinite(scheme.rounds(1)));
        if (schemes.isEmpty()) {
            throw new DeclinedException(
                    "too little gets through the blind codes found on " + channel + " under the noise " + noise);
        }
    }

    static StagePlanner planner(Channel channel, Lengths lengths, NoiseModel noise) {
        PublicMoves.requireForCoding(channel);
        SymmetricNoise level = NoiseLevel.symmetric(noise, channel, lengths);
        StagePlanner known = planner;
        if (known == null || !known.isFor(channel, level, isPinned(channel, noise))) {
            known = new StagePlanner(channel, level, isPinned(channel, noise));
            planner = known;
        }
        return known;
    }

    /** All versions play the same moves there, so that they can play each other. */
    private static boolean isPinned(Channel channel, NoiseModel noise) {
        return noise instanceof SymmetricNoise && channel.hasRulesOf(Channels.rps());
    }

    /** Returns the shortest protocol with the usual protection. */
    Protocol shortest() {
        return noted(Collections.min(schemes, Comparator.comparingDouble(scheme -> scheme.rounds(1)))
                .build(1));
    }

    /** Returns the protocol with the most protection in so many rounds, or declines with the least that works. */
    Protocol within(int rounds) {
        Scheme best = schemes.stream()
                .filter(scheme -> scheme.rounds(1 / MOST_PROTECTION) <= rounds)
                .max(Comparator.comparingDouble(scheme -> protection(scheme, rounds)))
                .orElseThrow(() -> new DeclinedException(String.format(
                        Locale.ROOT,
                        "rounds=%d is too few: the least that works is %.0f, which corrects next to nothing, and it takes %.0f by default",
                        rounds,
                        fewestRounds(1 / MOST_PROTECTION),
                        fewestRounds(1))));
        return noted(best.build(protection(best, rounds)));
    }

    double fewestRounds(double protection) {
        return schemes.stream()
                .mapToDouble(scheme -> scheme.rounds(protection))
                .min()
                .orElseThrow();
    }

    private static double protection(Scheme scheme, int rounds) {
        double low = 1 / MOST_PROTECTION;
        double high = MOST_PROTECTION;
        for (int step = 0; step < BISECTIONS; step++) {
            double middle = Math.sqrt(low * high);
            if (scheme.rounds(middle) <= rounds) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private Protocol noted(Protocol protocol) {
        return notes.isEmpty()
                ? protocol
                : new Noted(protocol, notes.stream().distinct().toList());
    }

    private record Noted(Protocol inner, List<String> notes) implements Protocol {
        @Override
        public Player player(Side side, Bits message) {
            return inner.player(side, message);
        }

        @Override
        public String fingerprint() {
            return inner.fingerprint();
        }

        @Override
        public OptionalLong guarantee() {
            return inner.guarantee();
        }
    }
}
