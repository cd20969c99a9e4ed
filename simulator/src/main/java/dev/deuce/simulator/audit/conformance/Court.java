package dev.deuce.simulator.audit.conformance;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.simulator.audit.WorstCase;
import dev.deuce.simulator.audit.WorstCaseSearch;
import dev.deuce.simulator.match.Outcome;
import dev.deuce.simulator.match.Referee;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Prepares a protocol for each side and records exchanges. It keeps only the protocols of the latest lengths. */
final class Court {
    /** One side's protocol and what it says of itself, or else no protocol and the reason. */
    private record Preparation(@Nullable Protocol protocol, String statement) {}

    private record Begun(Inputs inputs, ByteArrayOutputStream moves) {}

    final Channel channel;
    private final Referee referee;
    private final Sides<Coding> codings;
    private Map<Lengths, Sides<Preparation>> latest = Map.of();
    private volatile @Nullable Begun begun;

    Court(Channel channel, Sides<Coding> codings) {
        this.channel = channel;
        this.codings = codings;
        referee = new Referee(channel);
    }

    /** Returns the reasons of the sides that decline these lengths. */
    List<String> refusals(Lengths lengths) {
        Sides<Preparation> both = prepared(lengths);
        return Stream.of(both.a(), both.b())
                .filter(side -> side.protocol() == null)
                .map(Preparation::statement)
                .toList();
    }

    /** Returns the protocols for lengths that neither side declines. */
    Sides<Protocol> protocols(Lengths lengths) {
        return Sides.of(
                side -> Objects.requireNonNull(prepared(lengths).get(side).protocol()));
    }

    /** Says how the two protocols differ in what they state, if they do. */
    Optional<String> disagreement(Lengths lengths) {
        Sides<String> stated = Sides.of(side -> prepared(lengths).get(side).statement());
        return stated.a().equals(stated.b())
                ? Optional.empty()
                : Optional.of("one preparation has " + stated.a() + ", and another " + stated.b());
    }

    /** Prepares a protocol that nothing has used yet; any thread may call this. */
    Protocol fresh(Side side, Lengths lengths) {
        return codings.get(side).prepare(channel, lengths);
    }

    Exchange play(Protocol forA, Protocol forB, Inputs inputs) {
        return play(forA, forB, inputs, () -> {});
    }

    /** Plays and records an exchange; any thread may call this. */
    Exchange play(Protocol forA, Protocol forB, Inputs inputs, Runnable afterRound) {
        ByteArrayOutputStream moves = new ByteArrayOutputStream();
        begun = new Begun(inputs, moves);
        Outcome outcome = referee.play(forA, forB, inputs.a(), inputs.b(), (moveA, moveB, next) -> {
            moves.write(moveA);
            moves.write(moveB);
            afterRound.run();
        });
        return new Exchange(inputs, outcome, moves.toByteArray());
    }

    /** Searches for the slowest inputs, which are not recorded here. */
    WorstCase search(Lengths lengths, long seed) {
        Protocol protocol = protocols(lengths).a();
        begun = null;
        return new WorstCaseSearch(channel, lengths).withSeed(seed).run(protocol);
    }

    /** Describes the exchange that was begun last, with its moves so far. */
    Optional<Counterexample> unfinished(String message) {
        return Optional.ofNullable(begun)
                .map(last -> describe(
                        Check.NO_HANGS, message, last.inputs(), last.moves().toByteArray()));
    }

    Counterexample describe(Check rule, String message, Inputs inputs, byte[] moves) {
        List<List<String>> names = new ArrayList<>();
        for (int i = 0; i + 1 < moves.length; i += 2) {
            names.add(List.of(
                    channel.moves(Side.A).get(moves[i]), channel.moves(Side.B).get(moves[i + 1])));
        }
        return new Counterexample(rule, message, inputs.a(), inputs.b(), names);
    }

    private Sides<Preparation> prepared(Lengths lengths) {
        Sides<Preparation> both = latest.get(lengths);
        if (both == null) {
            begun = new Begun(Inputs.zeros(lengths), new ByteArrayOutputStream());
            both = Sides.of(side -> prepare(side, lengths));
            latest = Map.of(lengths, both);
        }
        return both;
    }

    private Preparation prepare(Side side, Lengths lengths) {
        try {
            Protocol protocol = fresh(side, lengths);
            String fingerprint = protocol.fingerprint();
            OptionalLong most = protocol.guarantee();
            return new Preparation(
                    protocol,
                    "fingerprint " + fingerprint + (most.isPresent() ? " and guarantee " + most.getAsLong() : ""));
        } catch (DeclinedException e) {
            return new Preparation(null, String.valueOf(e.getMessage()));
        }
    }
}
