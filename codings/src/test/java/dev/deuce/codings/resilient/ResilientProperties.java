package dev.deuce.codings.resilient;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deuce.codings.Codings;
import dev.deuce.codings.concatenation.BlindCode;
import dev.deuce.codings.concatenation.Stage;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.NoiseModel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.constraint.Automaton;
import dev.deuce.core.constraint.Constraint;
import dev.deuce.testkit.Duel;
import dev.deuce.testkit.Messages;
import dev.deuce.testkit.RandomChannels;
import dev.deuce.testkit.RandomNoises;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;

class ResilientProperties {
    private static final Channel RPS = Channels.rps();
    private static final Resilient STANDARD = new Resilient();

    /** 100 tries of 1000 exchanges. */
    @Property(tries = 100)
    @Tag("slow")
    void underAnyNoiseItIsSafeAndNeverDeliversAWrongMessage(
            @ForAll @DoubleRange(max = 0.67) double level,
            @ForAll @IntRange(min = 1, max = 6) int bitsA,
            @ForAll @IntRange(min = 1, max = 6) int bitsB,
            @ForAll long seed) {
        Protocol protocol = STANDARD.prepare(RPS, new Lengths(bitsA, bitsB));
        SplittableRandom random = new SplittableRandom(seed);
        SymmetricNoise noise = new SymmetricNoise(level);
        for (int trial = 0; trial < 1000; trial++) {
            Bits a = Bits.generate(bitsA, random::nextLong);
            Bits b = Bits.generate(bitsB, random::nextLong);
            NoisyDuel.play(RPS, protocol, a, b, (move, moves) -> noise.heard(move, moves, random::nextLong));
        }
    }

    @Property(tries = 50)
    void aListenerFedArbitraryMovesIsSafeAndDeliversNothingWrong(
            @ForAll @IntRange(max = 400) int bitsA,
            @ForAll @IntRange(max = 400) int bitsB,
            @ForAll @IntRange(min = 1, max = 3) int kinds,
            @ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Protocol protocol = STANDARD.prepare(RPS, new Lengths(bitsA, bitsB));
        NoisyDuel.play(
                RPS,
                protocol,
                Messages.random(bitsA, seed),
                Messages.random(bitsB, ~seed),
                (move, moves) -> random.nextInt(kinds));
    }

    @Example
    void everyPairOfTinyMessagesSurvivesEverySingleMisheardMove() {
        Protocol protocol = STANDARD.prepare(RPS, new Lengths(2, 2));
        for (Bits a : Messages.all(2)) {
            for (Bits b : Messages.all(2)) {
                for (int error = 0; error < 4 * protocol.guarantee().orElseThrow(); error++) {
                    int[] untilError = {error / 2};
                    int shift = 1 + error % 2;
                    assertThat(NoisyDuel.play(
                                    RPS,
                                    protocol,
                                    a,
                                    b,
                                    (move, moves) -> untilError[0]-- == 0 ? (move + shift) % moves : move))
                            .isTrue();
                }
            }
        }
    }

    @Property(tries = 20)
    @Tag("slow")
    void onAnyChannelItIsSafeOrDeclinesForATrueReason(
            @ForAll long seed, @ForAll @IntRange(max = 60) int bitsA, @ForAll @IntRange(max = 60) int bitsB) {
        Channel channel = RandomChannels.small(seed);
        Lengths lengths = new Lengths(bitsA, bitsB);
        if (!canSendBlindly(channel, lengths)) {
            assertThatThrownBy(() -> new Resilient().prepare(channel, lengths))
                    .isInstanceOf(DeclinedException.class)
                    .hasMessageContaining("has no repeatable blind code");
            return;
        }
        Protocol protocol = new Resilient().prepare(channel, lengths);
        Bits a = Messages.random(bitsA, seed);
        Bits b = Messages.random(bitsB, ~seed);
        Duel.checked(channel, protocol, a, b);
        SplittableRandom random = new SplittableRandom(seed);
        NoisyDuel.play(channel, protocol, a, b, (move, moves) -> random.nextInt(moves));
    }

    /** The messages are long enough for constraints to win where there are any. */
    @Property(tries = 12)
    @Tag("slow")
    void underAnyModelItIsSafeAndDeliversNothingWrong(
            @ForAll long seed, @ForAll @IntRange(max = 2) int kind, @ForAll @IntRange(min = 500, max = 3000) int bits) {
        SplittableRandom random = new SplittableRandom(seed);
        int moves = 2 + random.nextInt(2);
        Channel channel = switch (kind) {
            case 0 -> RandomChannels.of(random, 1 + random.nextInt(5), moves, moves, 0.15);
            case 1 -> Channels.rps(3 + random.nextInt(6), 3);
            default ->
                Automaton.of(Constraint.named("dna:run=" + (1 + random.nextInt(4)) + ",window="
                                + (4 + random.nextInt(4)) + ",gc=25-75"))
                        .toChannel();
        };
        Lengths lengths = Lengths.parse(Integer.toString(bits), channel);
        NoiseModel noise = RandomNoises.table(random, channel.moves(Side.A).size(), 0.05);
        Protocol protocol;
        try {
            protocol = new Resilient(noise).prepare(channel, lengths);
        } catch (DeclinedException e) {
            assertThat(kind).as(e.getMessage()).isZero();
            assertThat(canSendBlindly(channel, lengths)).isFalse();
            return;
        }
        Bits a = Messages.random(lengths.a(), seed);
        Bits b = Messages.random(lengths.b(), ~seed);

        assertThat(NoisyDuel.play(channel, protocol, a, b, noise, seed)).isTrue();
        NoisyDuel.play(
                channel,
                protocol,
                a,
                b,
                RandomNoises.table(random, channel.moves(Side.A).size(), 0.4),
                seed);
        NoisyDuel.play(channel, protocol, a, b, (move, own) -> random.nextInt(own + 2));
    }

    @Example
    void theSearchFindsTheMirrorCode() {
        for (int symbols : new int[] {3, 5}) {
            List<Stage> stages = new Resilient().innerCodes(Channels.rps(2, symbols), new Lengths(5000, 5000));
            BlindCode code = stages.get(0).code();
            assertThat(stages).hasSize(1);
            assertThat(List.of(code.a(), code.b()))
                    .allMatch(book -> book.rounds() == 2 && book.blocks().size() == symbols);
        }
    }

    @Example
    void theRestOfALongerMessageIsSentFaster() {
        assertThat(rounds(RPS, 5000, 500)).isLessThan((long) (0.9 * rounds(RPS, 5000, 5000)));
    }

    @Example
    void aLongCorridorIsCrossedOnce() {
        Channel rooms = RandomChannels.twoRooms(200);
        Duel.checked(
                rooms,
                new Resilient().prepare(rooms, new Lengths(300, 300)),
                Messages.random(300, 1),
                Messages.random(300, 2));
        assertThat(rounds(rooms, 300, 300)).isEqualTo(2 * rounds(rooms, 300, 0) + 201);
    }

    /** B must answer each move of A with the same move, which it can do only if it hears. */
    @Example
    void aChannelThatNeedsListeningIsDeclined() {
        Channel echo = RandomChannels.drawn("1- 2-", "0- --", "-0 --");
        Lengths lengths = new Lengths(8, 0);
        Duel.checked(echo, Codings.named("arithmetic").prepare(echo, lengths), Messages.random(8, 1), Bits.zeros(0));
        assertThatThrownBy(() -> new Resilient().prepare(echo, lengths))
                .isInstanceOf(DeclinedException.class)
                .hasMessageContaining("no repeatable blind code for side A");
    }

    @Example
    void aNoiseOutOfRangeGetsTheRangeThatWorks() {
        for (String level : List.of("0.5", "-0.1", "7")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Codings.named("resilient:noise=" + level))
                    .withMessageContaining("from 0 to 0.3");
        }
    }

    private static long rounds(Channel channel, int bitsA, int bitsB) {
        return new Resilient()
                .prepare(channel, new Lengths(bitsA, bitsB))
                .guarantee()
                .orElseThrow();
    }

    /** By transitive closure: the states at which each side has two loops against the same moves must lie on one path. */
    private static boolean canSendBlindly(Channel channel, Lengths lengths) {
        int[] forA = loopStates(channel, Side.A, lengths);
        int[] forB = loopStates(channel, Side.B, lengths);
        return IntStream.of(forA)
                .anyMatch(a -> IntStream.of(forB).anyMatch(b -> leads(channel, a, b) || leads(channel, b, a)));
    }

    private static int[] loopStates(Channel channel, Side side, Lengths lengths) {
        int states = channel.states().size();
        int moves = channel.moves(side).size();
        // A node is two states, and whether the side's two sequences of moves have differed yet.
        boolean[][] leads = new boolean[2 * states * states][2 * states * states];
        for (int node = 0; node < leads.length; node++) {
            for (int round = 0;
                    round < moves * moves * channel.moves(side.peer()).size();
                    round++) {
                int first = channel.next(node % states, side, round % moves, round / moves / moves);
                int second = channel.next(node / states % states, side, round / moves % moves, round / moves / moves);
                boolean differed = node >= states * states || round % moves != round / moves % moves;
                if (first != Channel.FORBIDDEN && second != Channel.FORBIDDEN) {
                    leads[node][first + states * second + (differed ? states * states : 0)] = true;
                }
            }
        }
        for (int via = 0; via < leads.length; via++) {
            for (boolean[] row : leads) {
                for (int to = 0; row[via] && to < row.length; to++) {
                    row[to] |= leads[via][to];
                }
            }
        }
        return IntStream.range(0, states)
                .filter(state -> leads(channel, channel.start(), state))
                .filter(state -> lengths.sentBy(side) == 0
                        || leads[state * (states + 1)][state * (states + 1) + states * states])
                .toArray();
    }

    private static boolean leads(Channel channel, int from, int to) {
        return channel.distancesTo(BitSet.valueOf(new long[] {1L << to}))[from] >= 0;
    }
}
