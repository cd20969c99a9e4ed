package dev.deuce.simulator.audit.conformance;

import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Protocol;
import dev.deuce.simulator.match.Failure;
import dev.deuce.simulator.match.Outcome;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/** Plays one input under noise, where no round may be forbidden, nothing may throw and both sides must stop together. */
final class NoisyExchange {
    private final ExchangeRunner runner;
    private final long noiseSeed;
    private final Exchange exchange;

    NoisyExchange(ExchangeRunner runner, PerSide<Protocol> protocols, Inputs inputs, long noiseSeed) {
        this.runner = runner;
        this.noiseSeed = noiseSeed;
        exchange = runner.playWithNoise(protocols.a(), protocols.b(), inputs, noiseSeed);
    }

    boolean misheard() {
        // Nobody hears a forbidden round.
        int rounds = exchange.rounds() - (endedIn(Failure.Kind.FORBIDDEN_ROUND) ? 1 : 0);
        for (Side sender : Side.values()) {
            IntUnaryOperator hearing = runner.disturbance(noiseSeed).hearing(runner.channel, sender.peer());
            for (int round = 0; round < rounds; round++) {
                int move = exchange.move(round, sender);
                if (hearing.applyAsInt(move) != move) {
                    return true;
                }
            }
        }
        return false;
    }

    boolean endedIn(Failure.Kind kind) {
        return exchange.outcome() instanceof Outcome.Failed failed
                && failed.failure().kind() == kind;
    }

    boolean undecoded() {
        return endedIn(Failure.Kind.DETECTED_MISMATCH)
                && exchange.outcome() instanceof Outcome.Failed failed
                && failed.finished();
    }

    Optional<Counterexample> counterexample() {
        if (!(exchange.outcome() instanceof Outcome.Failed failed)
                || endedIn(Failure.Kind.WRONG_MESSAGE)
                || undecoded()) {
            return Optional.empty();
        }
        // A side that gives up in the middle of the exchange leaves its peer playing.
        boolean gaveUp = endedIn(Failure.Kind.DETECTED_MISMATCH);
        Check rule =
                gaveUp ? Check.FINISHING : InputCheck.ruleOf(failed.failure().kind());
        String message = (gaveUp ? "a side gave up before the end: " : "")
                + failed.failure().message();
        return Optional.of(runner.describe(rule, message, exchange.inputs(), exchange.moves())
                .underNoise(noiseSeed));
    }
}
