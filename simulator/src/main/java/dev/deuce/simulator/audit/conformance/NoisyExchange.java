package dev.deuce.simulator.audit.conformance;

import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.simulator.match.Failure;
import dev.deuce.simulator.match.Outcome;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntUnaryOperator;

/** Plays one input under noise, where no round may be forbidden, nothing may throw and both sides must stop together. */
final class NoisyExchange {
    private final ExchangeRunner runner;
    private final long noiseSeed;
    private final Exchange exchange;
    // The referee asks for a message only once both sides have stopped together.
    private boolean askedForMessage;

    NoisyExchange(ExchangeRunner runner, PerSide<Protocol> protocols, Inputs inputs, long noiseSeed) {
        this.runner = runner;
        this.noiseSeed = noiseSeed;
        exchange = runner.playWithNoise(new Followed(protocols.a()), new Followed(protocols.b()), inputs, noiseSeed);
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
        return endedIn(Failure.Kind.DETECTED_MISMATCH) && askedForMessage;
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

    /** A protocol whose players note when they are asked for the message. */
    private final class Followed implements Protocol {
        private final Protocol inner;

        Followed(Protocol inner) {
            this.inner = inner;
        }

        @Override
        public String fingerprint() {
            return inner.fingerprint();
        }

        @Override
        public OptionalLong guarantee() {
            return inner.guarantee();
        }

        @Override
        public Player player(Side side, Bits message) {
            Player player = inner.player(side, message);
            return new Player() {
                @Override
                public int move() {
                    return player.move();
                }

                @Override
                public void observe(int peerMove) {
                    player.observe(peerMove);
                }

                @Override
                public boolean done() {
                    return player.done();
                }

                @Override
                public Bits received() {
                    askedForMessage = true;
                    return player.received();
                }
            };
        }
    }
}
