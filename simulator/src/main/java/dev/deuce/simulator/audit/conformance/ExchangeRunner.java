package dev.deuce.simulator.audit.conformance;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.internal.transcript.Protocols;
import dev.deuce.simulator.audit.WorstCase;
import dev.deuce.simulator.audit.WorstCaseSearch;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.match.Disturbance;
import dev.deuce.simulator.match.Outcome;
import dev.deuce.simulator.match.Referee;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Prepares a protocol for each side, and has the referee play exchanges whose moves it records. */
final class ExchangeRunner {
    /**
     * What the two sides made of one pair of lengths. Each list has A's entry before B's.
     *
     * @param accepted the protocols of the sides that did not decline
     * @param claims the fingerprint and guarantee of each of those, in words
     * @param refusals the reasons of the sides that declined
     */
    record Preparation(List<Protocol> accepted, List<String> claims, List<String> refusals) {
        PerSide<Protocol> protocols() {
            return new PerSide<>(accepted.get(0), accepted.get(1));
        }
    }

    final Channel channel;
    private final Settings settings;
    private final Referee referee;
    private final PerSide<Coding> codings;
    private Map<Lengths, Preparation> latest = Map.of();
    // Makes a counterexample of a message and the work in progress. Another thread reads it when a call hangs.
    private volatile @Nullable Function<String, Counterexample> inProgress;

    ExchangeRunner(Settings settings, PerSide<Coding> codings) {
        this.settings = settings;
        channel = settings.channel();
        this.codings = codings;
        referee = settings.referee();
    }

    /** Prepares both sides, unless these are the lengths that were prepared last. */
    Preparation prepared(Lengths lengths) {
        Preparation both = latest.get(lengths);
        if (both == null) {
            inProgress = message -> describe(Check.NO_HANGS, message, Inputs.zeros(lengths), new byte[0]);
            both = new Preparation(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
            for (Side side : Side.values()) {
                try {
                    Protocol protocol = fresh(side, lengths);
                    both.claims().add(claims(protocol));
                    both.accepted().add(protocol);
                } catch (DeclinedException e) {
                    both.refusals().add(String.valueOf(e.getMessage()));
                }
            }
            latest = Map.of(lengths, both);
        }
        return both;
    }

    /** Prepares a protocol that nothing has used yet; any thread may call this. */
    Protocol fresh(Side side, Lengths lengths) {
        return settings.whitening()
                .orElseThrow()
                .around(Protocols.prepare(codings.get(side), channel, lengths, settings.noise()));
    }

    Exchange play(Protocol forA, Protocol forB, Inputs inputs) {
        return play(forA, forB, inputs, () -> {});
    }

    /** Plays and records an exchange; any thread may call this. */
    Exchange play(Protocol forA, Protocol forB, Inputs inputs, Runnable afterRound) {
        return play(referee, new PerSide<>(forA, forB), inputs, afterRound, UnaryOperator.identity());
    }

    Exchange playWithNoise(Protocol forA, Protocol forB, Inputs inputs, long noiseSeed) {
        Referee noisy = referee.withNoise(disturbance(noiseSeed));
        return play(noisy, new PerSide<>(forA, forB), inputs, () -> {}, hang -> hang.underNoise(noiseSeed));
    }

    /** Returns the noise that {@code deuce exchange} has for this seed when it is given the messages. */
    Disturbance disturbance(long noiseSeed) {
        return settings.withSeed(noiseSeed).disturbance(0);
    }

    private Exchange play(
            Referee judge,
            PerSide<Protocol> protocols,
            Inputs inputs,
            Runnable afterRound,
            UnaryOperator<Counterexample> onHang) {
        ByteArrayOutputStream moves = new ByteArrayOutputStream();
        inProgress = message -> onHang.apply(describe(Check.NO_HANGS, message, inputs, moves.toByteArray()));
        Outcome outcome = judge.play(protocols.a(), protocols.b(), inputs.a(), inputs.b(), (moveA, moveB, next) -> {
            moves.write(moveA);
            moves.write(moveB);
            afterRound.run();
        });
        return new Exchange(inputs, outcome, moves.toByteArray());
    }

    /** Searches for the slowest inputs. A hang in the search has no inputs to report. */
    WorstCase search(Lengths lengths, long seed) {
        Protocol protocol = prepared(lengths).protocols().a();
        inProgress = null;
        WorstCaseSearch search = new WorstCaseSearch(channel, lengths).withSeed(seed);
        OptionalLong cap = settings.roundCap();
        return (cap.isPresent() ? search.withRoundCap(cap.getAsLong()) : search).run(protocol);
    }

    /** Says so if the guarantee at these lengths is below the proved bound on the worst case. */
    Optional<String> impossibleGuarantee(Lengths lengths) {
        OptionalLong most = prepared(lengths).protocols().a().guarantee();
        long bound = most.isEmpty()
                ? 0
                : settings.withLengths(lengths).worstCaseLimit().orElse(0);
        return most.orElse(0) >= bound
                ? Optional.empty()
                : Optional.of("it claims at most " + most.getAsLong() + " rounds at " + lengths
                        + " bits, below the proved bound on the worst case, " + bound);
    }

    /** Describes the exchange that was begun last, with its moves so far. */
    Optional<Counterexample> unfinished(String message) {
        return Optional.ofNullable(inProgress).map(describe -> describe.apply(message));
    }

    Counterexample describe(Check rule, String message, Inputs inputs, byte[] moves) {
        List<List<String>> names = new ArrayList<>();
        for (int i = 0; i + 1 < moves.length; i += 2) {
            names.add(List.of(
                    channel.moves(Side.A).get(moves[i]), channel.moves(Side.B).get(moves[i + 1])));
        }
        return new Counterexample(rule, message, inputs.a(), inputs.b(), names, OptionalLong.empty());
    }

    private static String claims(Protocol protocol) {
        OptionalLong most = protocol.guarantee();
        return "fingerprint " + protocol.fingerprint() + (most.isPresent() ? " and guarantee " + most.getAsLong() : "");
    }
}
