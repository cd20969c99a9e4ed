package dev.deuce.codings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.testkit.Duel;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What every installed coding owes on the standard channel, judged by the rules of the game alone. */
final class Contract {
    private static final Set<String> WINS = Set.of("PK", "KN", "NP");

    private Contract() {}

    /** Subdivision needs one state, so it plays on the multiplying channel, where a player hears the product of the moves. */
    private record Multiplying(Protocol inner) implements Protocol {
        @Override
        public String fingerprint() {
            return inner.fingerprint();
        }

        @Override
        public Player player(Side side, Bits message) {
            Player player = inner.player(side, message);
            return new Player() {
                private int played;

                @Override
                public int move() {
                    played = player.move();
                    return played;
                }

                @Override
                public void observe(int peerMove) {
                    player.observe(played * peerMove);
                }

                @Override
                public boolean done() {
                    return player.done();
                }

                @Override
                public Bits received() {
                    return player.received();
                }
            };
        }
    }

    static List<String> codings() {
        return Codings.installed().names();
    }

    static List<String> splitRules() {
        return codings().stream()
                .filter(coding -> prepare(coding, 1).walk().isPresent())
                .toList();
    }

    /** The protocol, or nothing if the coding declines, which it may do for unequal lengths only. */
    static Optional<Protocol> prepare(String coding, Whitening whitening, Lengths lengths) {
        try {
            Coding found = Codings.installed().find(coding, whitening);
            return Optional.of(
                    found.takesHiddenMoves()
                            ? new Multiplying(found.prepare(Channels.bmc(), lengths))
                            : found.prepare(Channels.rps(), lengths));
        } catch (DeclinedException e) {
            assertThat(lengths.a())
                    .as("%s declined equal lengths: %s", coding, e.getMessage())
                    .isNotEqualTo(lengths.b());
            return Optional.empty();
        }
    }

    static Protocol prepare(String coding, int bits) {
        return prepare(coding, Whitening.STANDARD, new Lengths(bits, bits)).orElseThrow();
    }

    /** Plays, and checks the lead, stopping together, both messages and any guarantee. */
    static Duel exchange(Protocol protocol, Bits a, Bits b) {
        Duel duel = Duel.play(protocol, a, b);
        List<String> names = Channels.rps().moves(Side.A);
        int lead = 0;
        for (int round = 0; round < duel.rounds(); round++) {
            String moveA = names.get(duel.movesA().get(round));
            String moveB = names.get(duel.movesB().get(round));
            lead += moveA.equals(moveB) ? 0 : WINS.contains(moveA + moveB) ? 1 : -1;
            if (Math.abs(lead) == 2 && !(protocol instanceof Multiplying)) {
                throw new AssertionError("a lead of two in round " + (round + 1) + " for " + a + " and " + b);
            }
        }
        assertThat(duel.receivedByA()).isEqualTo(b);
        assertThat(duel.receivedByB()).isEqualTo(a);
        assertThat((long) duel.rounds())
                .isLessThanOrEqualTo(protocol.guarantee().orElse(Long.MAX_VALUE));
        return duel;
    }
}
