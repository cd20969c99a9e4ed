package dev.deuce.codings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.coding.Walk;
import dev.deuce.testkit.Duel;
import dev.deuce.testkit.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Each try runs every installed coding, so none depends on the luck of the draw. */
class EveryCodingProperties {
    record Inputs(Bits a, Bits b, Whitening whitening) {
        List<Protocol> protocols() {
            return Contract.codings().stream()
                    .flatMap(coding -> Contract.prepare(coding, whitening, Lengths.of(a, b)).stream())
                    .toList();
        }

        Bits sentBy(Side side) {
            return side == Side.A ? a : b;
        }
    }

    @Provide
    Arbitrary<Inputs> inputs() {
        Arbitrary<Integer> length = Arbitraries.integers().between(0, 300);
        Arbitrary<Lengths> lengths = Arbitraries.oneOf(
                length.map(n -> new Lengths(n, n)),
                Combinators.combine(length, length).as(Lengths::new));
        Arbitrary<Whitening> whitening = Arbitraries.oneOf(
                Arbitraries.just(Whitening.NONE), Arbitraries.longs().map(Whitening::keyed));
        return Combinators.combine(lengths, Arbitraries.longs(), Arbitraries.longs(), whitening)
                .as((n, seedA, seedB, w) ->
                        new Inputs(Messages.random(n.a(), seedA), Messages.random(n.b(), seedB), w));
    }

    @Property(tries = 100)
    void theLeadStaysBelowTwoAndBothDecodeInTheSameRound(@ForAll("inputs") Inputs inputs) {
        inputs.protocols().forEach(protocol -> Contract.exchange(protocol, inputs.a(), inputs.b()));
    }

    @Property(tries = 40)
    void aPlayerWithoutAPeerRepeatsItsMovesWhenShownTheSame(@ForAll("inputs") Inputs inputs, @ForAll Side side) {
        for (String coding : Contract.codings()) {
            Lengths lengths = Lengths.of(inputs.a(), inputs.b());
            Contract.prepare(coding, inputs.whitening(), lengths).ifPresent(protocol -> {
                Duel duel = Duel.play(protocol, inputs.a(), inputs.b());
                // A second preparation has never been given the peer's message.
                Player alone = Contract.prepare(coding, inputs.whitening(), lengths)
                        .orElseThrow()
                        .player(side, inputs.sentBy(side));
                List<Integer> moves = new ArrayList<>();
                for (int seen : duel.moves(side.peer())) {
                    moves.add(alone.move());
                    alone.observe(seen);
                }
                assertThat(moves).isEqualTo(duel.moves(side));
                assertThat(alone.received()).isEqualTo(inputs.sentBy(side.peer()));
            });
        }
    }

    @Property(tries = 40)
    void theMessagesBehindAWalkReplayIt(@ForAll("inputs") Inputs inputs, @ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        for (Protocol protocol : inputs.protocols()) {
            protocol.walk().ifPresent(walk -> {
                List<Integer> movesA = new ArrayList<>();
                List<Integer> movesB = new ArrayList<>();
                while (!walk.done()) {
                    int moveA = anyMove(walk, Side.A, random);
                    int moveB = anyMove(walk, Side.B, random);
                    walk.advance(moveA, moveB);
                    movesA.add(moveA);
                    movesB.add(moveB);
                }
                Duel duel = Contract.exchange(protocol, walk.message(Side.A), walk.message(Side.B));
                assertThat(duel.movesA()).isEqualTo(movesA);
                assertThat(duel.movesB()).isEqualTo(movesB);
                assertThat(walk.rounds()).isEqualTo(duel.rounds());
            });
        }
    }

    @Property(tries = 30)
    void sharesSumToOneAndAccountForEveryBit(@ForAll("inputs") Inputs inputs, @ForAll Side side) {
        for (Protocol protocol : inputs.protocols()) {
            Duel duel = Duel.play(protocol, inputs.a(), inputs.b());
            protocol.walk().ifPresent(walk -> {
                double left = inputs.sentBy(side).length();
                for (int round = 0; round < duel.rounds(); round++) {
                    assertThat(walk.bitsLeft(side)).isCloseTo(left, within(1e-9));
                    assertThat(walk.share(side, 0) + walk.share(side, 1) + walk.share(side, 2))
                            .isCloseTo(1, within(1e-12));
                    left += Math.log(walk.share(side, duel.moves(side).get(round))) / Math.log(2);
                    walk.advance(duel.movesA().get(round), duel.movesB().get(round));
                }
                assertThat(walk.done()).isTrue();
                assertThat(walk.bitsLeft(side)).isZero();
                assertThat(walk.message(side)).isEqualTo(inputs.sentBy(side));
            });
        }
    }

    @Property(tries = 20)
    void aForkAndItsOriginalDoNotDisturbEachOther(@ForAll("inputs") Inputs inputs, @ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        for (Protocol protocol : inputs.protocols()) {
            Duel duel = Duel.play(protocol, inputs.a(), inputs.b());
            protocol.walk().ifPresent(start -> {
                Walk followed = start;
                for (int round = 0; round < duel.rounds(); round++) {
                    Walk fork = followed.fork();
                    boolean followFork = random.nextBoolean();
                    Walk stray = followFork ? followed : fork;
                    followed = followFork ? fork : followed;
                    stray.advance(anyMove(stray, Side.A, random), anyMove(stray, Side.B, random));
                    followed.advance(duel.movesA().get(round), duel.movesB().get(round));
                }
                assertThat(followed.message(Side.A)).isEqualTo(inputs.a());
                assertThat(followed.message(Side.B)).isEqualTo(inputs.b());
            });
        }
    }

    private static int anyMove(Walk walk, Side side, SplittableRandom random) {
        int[] possible =
                IntStream.range(0, 3).filter(move -> walk.share(side, move) > 0).toArray();
        return possible[random.nextInt(possible.length)];
    }
}
