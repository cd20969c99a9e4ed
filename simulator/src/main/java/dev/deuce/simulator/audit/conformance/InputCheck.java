package dev.deuce.simulator.audit.conformance;

import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.coding.Walk;
import dev.deuce.simulator.match.Failure;
import dev.deuce.simulator.match.Outcome;
import dev.deuce.simulator.plugin.guard.CodingException;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** Applies the rules to one input. A rule that the exchange never reached is neither held nor broken. */
final class InputCheck {
    final Set<Check> held = EnumSet.noneOf(Check.class);
    final Map<Check, String> broken = new EnumMap<>(Check.class);
    /** The coding's reason, if it declined the lengths. */
    Optional<String> refusal = Optional.empty();

    private final ExchangeRunner runner;
    private final Inputs inputs;
    private byte[] moves = {};

    /** Checks an input, with or without the costly rule about threads. */
    InputCheck(ExchangeRunner runner, Inputs inputs, boolean threads) {
        this.runner = runner;
        this.inputs = inputs;
        try {
            List<String> refusals = runner.prepared(inputs.lengths()).refusals();
            if (refusals.isEmpty()) {
                held.addAll(List.of(Check.ACCEPTANCE, Check.NO_ERRORS, Check.NO_HANGS));
                applyRules(runner.prepared(inputs.lengths()).protocols(), threads);
            } else if (refusals.size() == 1) {
                broken.put(Check.DETERMINISM, "only one of two preparations declined: " + refusals.get(0));
            } else {
                refusal = Optional.of(refusals.get(0));
            }
        } catch (DeclinedException e) {
            broken.put(Check.DETERMINISM, "it declined lengths that it had accepted: " + e.getMessage());
        } catch (CodingException e) {
            broken.put(Check.NO_ERRORS, e.reason());
        }
        held.removeAll(broken.keySet());
    }

    int rounds() {
        return moves.length / 2;
    }

    Optional<Counterexample> counterexample(Check rule) {
        return Optional.ofNullable(broken.get(rule)).map(message -> runner.describe(rule, message, inputs, moves));
    }

    void judge(Check rule, Optional<String> defect) {
        defect.ifPresentOrElse(message -> broken.put(rule, message), () -> held.add(rule));
    }

    private void applyRules(PerSide<Protocol> protocols, boolean threads) {
        Exchange exchange = runner.play(protocols.a(), protocols.b(), inputs);
        moves = exchange.moves();
        if (exchange.outcome() instanceof Outcome.Failed failed) {
            boolean capped = failed.failure().kind() == Failure.Kind.ROUND_CAP;
            String advice = capped ? "; if the coding is only slow, raise --round-cap or state a guarantee" : "";
            classifyFailure(protocols, failed.failure().kind(), failed.failure().message() + advice);
            OptionalLong most = protocols.a().guarantee();
            if (capped && exchange.rounds() >= most.orElse(Long.MAX_VALUE)) {
                broken.put(
                        Check.GUARANTEE,
                        failed.failure().message() + ", but the protocol promises at most " + most.getAsLong());
            }
            return;
        }
        held.addAll(List.of(Check.SAFETY, Check.DECODING, Check.FINISHING));
        protocols.a().guarantee().ifPresent(most -> judge(Check.GUARANTEE, excess(exchange.rounds(), most)));
        // A walk is what both sides know of the exchange only if they see every move.
        Optional<Walk> walk =
                runner.channel.hidesMoves() ? Optional.empty() : protocols.a().walk();
        walk.ifPresent(start -> judge(Check.WALK, WalkCheck.disagreement(runner.channel, start, exchange)));
        judge(Check.DETERMINISM, unrepeatable(protocols, exchange));
        // The other rules compare replays, which says nothing if the moves vary anyway.
        if (!broken.containsKey(Check.DETERMINISM)) {
            judge(Check.ISOLATION, sharedState(protocols, exchange));
            if (threads && !broken.containsKey(Check.ISOLATION)) {
                judge(Check.THREADS, ThreadCheck.difference(runner, inputs));
            }
        }
    }

    /** Finds the rule behind a failure. If one protocol for both sides cures it, the two differ or need shared state. */
    private void classifyFailure(PerSide<Protocol> protocols, Failure.Kind kind, String what) {
        PerSide<Exchange> joint = PerSide.of(side -> runner.play(protocols.get(side), protocols.get(side), inputs));
        if (!joint.a().delivered() || !joint.b().delivered()) {
            broken.put(ruleOf(kind), what);
        } else if (joint.a().differenceTo(joint.b()).isPresent()) {
            broken.put(Check.DETERMINISM, "separately prepared protocols play different moves, so " + what);
        } else {
            broken.put(Check.ISOLATION, "the exchange works only if both sides share a protocol; apart, " + what);
        }
    }

    static Check ruleOf(Failure.Kind kind) {
        return switch (kind) {
            case FORBIDDEN_ROUND -> Check.SAFETY;
            case WRONG_MESSAGE, DETECTED_MISMATCH -> Check.DECODING;
            case NOT_STOPPING_TOGETHER, ROUND_CAP -> Check.FINISHING;
            case PLAYER_ERROR -> Check.NO_ERRORS;
        };
    }

    private static Optional<String> excess(long rounds, long most) {
        return rounds <= most
                ? Optional.empty()
                : Optional.of("the exchange took " + rounds + " rounds, but the protocol promises at most " + most);
    }

    private Optional<String> unrepeatable(PerSide<Protocol> protocols, Exchange exchange) {
        List<String> claims = runner.prepared(inputs.lengths()).claims();
        if (!claims.get(0).equals(claims.get(1))) {
            return Optional.of("one preparation has " + claims.get(0) + ", and another " + claims.get(1));
        }
        return exchange.differenceTo(runner.play(protocols.b(), protocols.a(), inputs))
                .map(how -> "when the exchange was repeated with the two protocols swapped, " + how);
    }

    /** Replays each side alone, after another exchange has overwritten what its peer left in files or properties. */
    private Optional<String> sharedState(PerSide<Protocol> protocols, Exchange exchange) {
        for (Side side : Side.values()) {
            runner.play(protocols.a(), protocols.b(), inputs.map((sender, bits) -> bits.complement()));
            Optional<String> how = exchange.replayAlone(runner.channel, protocols.get(side), side);
            if (how.isPresent()) {
                return Optional.of("side " + side + " depends on more than its message and its peer's moves: replayed"
                        + " alone against those moves after another exchange, it " + how.get());
            }
        }
        return Optional.empty();
    }
}
