package dev.deuce.simulator.audit.conformance;

import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Protocol;
import dev.deuce.simulator.match.CodingException;
import dev.deuce.simulator.match.Failure;
import dev.deuce.simulator.match.Outcome;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Applies the rules to one input. A rule that the exchange never reached is neither held nor broken. */
final class Examination {
    private final Court court;
    private final Inputs inputs;
    private final Set<Check> held = EnumSet.noneOf(Check.class);
    private final Map<Check, String> broken = new EnumMap<>(Check.class);
    private byte[] moves = {};
    private Optional<String> refusal = Optional.empty();

    private Examination(Court court, Inputs inputs) {
        this.court = court;
        this.inputs = inputs;
    }

    /** Examines an input, with or without the costly rule about threads. */
    static Examination of(Court court, Inputs inputs, boolean threads) {
        Examination examination = new Examination(court, inputs);
        examination.run(threads);
        return examination;
    }

    /** Returns the coding's reason if it declined the lengths. */
    Optional<String> refusal() {
        return refusal;
    }

    Set<Check> held() {
        return held;
    }

    Set<Check> broken() {
        return broken.keySet();
    }

    Optional<Counterexample> counterexample(Check rule) {
        return Optional.ofNullable(broken.get(rule)).map(message -> court.describe(rule, message, inputs, moves));
    }

    void judge(Check rule, Optional<String> defect) {
        defect.ifPresentOrElse(message -> broken.put(rule, message), () -> held.add(rule));
    }

    private void run(boolean threads) {
        try {
            List<String> refusals = court.refusals(inputs.lengths());
            if (refusals.isEmpty()) {
                held.addAll(List.of(Check.ACCEPTANCE, Check.NO_ERRORS, Check.NO_HANGS));
                examine(court.protocols(inputs.lengths()), threads);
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

    private void examine(Sides<Protocol> protocols, boolean threads) {
        Exchange exchange = court.play(protocols.a(), protocols.b(), inputs);
        moves = exchange.moves();
        if (exchange.outcome() instanceof Outcome.Failed failed) {
            blame(protocols, failed.failure());
            return;
        }
        held.addAll(List.of(Check.SAFETY, Check.DECODING, Check.FINISHING));
        protocols.a().guarantee().ifPresent(most -> judge(Check.GUARANTEE, excess(exchange.rounds(), most)));
        protocols
                .a()
                .walk()
                .ifPresent(walk -> judge(Check.WALK, WalkProbe.disagreement(court.channel, walk, exchange)));
        judge(Check.DETERMINISM, unrepeatable(protocols, exchange));
        // The other rules compare replays, which says nothing if the moves vary anyway.
        if (!broken.containsKey(Check.DETERMINISM)) {
            judge(Check.ISOLATION, leak(protocols, exchange));
            if (threads && !broken.containsKey(Check.ISOLATION)) {
                judge(Check.THREADS, ThreadProbe.difference(court, inputs));
            }
        }
    }

    /** An exchange that works once both players come from one protocol did not fail for the reason that it seems to. */
    private void blame(Sides<Protocol> protocols, Failure failure) {
        Sides<Exchange> joint = Sides.of(side -> court.play(protocols.get(side), protocols.get(side), inputs));
        if (!joint.a().delivered() || !joint.b().delivered()) {
            broken.put(ruleOf(failure.kind()), failure.message());
        } else if (joint.a().differenceTo(joint.b()).isPresent()) {
            broken.put(
                    Check.DETERMINISM, "separately prepared protocols play different moves, so " + failure.message());
        } else {
            broken.put(
                    Check.ISOLATION,
                    "the exchange works only if both sides share a protocol; apart, " + failure.message());
        }
    }

    private static Check ruleOf(Failure.Kind kind) {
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

    private Optional<String> unrepeatable(Sides<Protocol> protocols, Exchange exchange) {
        return court.disagreement(inputs.lengths())
                .or(() -> exchange.differenceTo(court.play(protocols.b(), protocols.a(), inputs))
                        .map(how -> "when the exchange was repeated with the two protocols swapped, " + how));
    }

    /** The exchange in between overwrites whatever the peer left where class loaders do not separate the sides. */
    private Optional<String> leak(Sides<Protocol> protocols, Exchange exchange) {
        for (Side side : Side.values()) {
            court.play(protocols.a(), protocols.b(), inputs.map((sender, bits) -> bits.complement()));
            Optional<String> how = exchange.replayAlone(protocols.get(side), side);
            if (how.isPresent()) {
                return Optional.of("side " + side + " depends on more than its message and its peer's moves: replayed"
                        + " alone against those moves after another exchange, it " + how.get());
            }
        }
        return Optional.empty();
    }
}
