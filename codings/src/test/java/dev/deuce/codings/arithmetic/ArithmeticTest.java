package dev.deuce.codings.arithmetic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deuce.codings.Codings;
import dev.deuce.codings.split.SplitRule;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.coding.Walk;
import dev.deuce.core.limits.solver.PublicLimits;
import dev.deuce.testkit.Duel;
import dev.deuce.testkit.Messages;
import dev.deuce.testkit.RandomChannels;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The derived coding on channels of every shape. */
class ArithmeticTest {
    @Property(tries = 400)
    void itDeclinesForATrueReasonOrDelivers(
            @ForAll long seed, @ForAll @IntRange(max = 300) int bitsA, @ForAll @IntRange(max = 300) int bitsB) {
        Channel channel = RandomChannels.small(seed);
        Lengths lengths = new Lengths(bitsA, bitsB);
        if (!canSend(channel, lengths)) {
            assertThatThrownBy(() -> prepare(channel, lengths)).isInstanceOf(DeclinedException.class);
            return;
        }
        Protocol protocol = prepare(channel, lengths);
        Bits a = Messages.random(bitsA, seed);
        Bits b = Messages.random(bitsB, ~seed);
        Duel duel = Duel.checked(channel, protocol, a, b);

        Walk walk = protocol.walk().orElseThrow();
        IntStream.range(0, duel.movesA().size())
                .forEach(round ->
                        walk.advance(duel.movesA().get(round), duel.movesB().get(round)));
        assertThat(List.of(walk.message(Side.A), walk.message(Side.B))).containsExactly(a, b);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "periodic, '11 11,2- --,0- --', 1500",
        "taking turns, '1- 1-,00 --', 1000",
        "start never revisited, '1- --,11 11', 501",
        "A before a one-way door and B after it, '0- 01,11 --', 1001",
        "a slow closed set and a fast one, '12 --,11 --,22 22', 501",
        "a fast set with a door to a dead end and one to a slow set, '001 002,--- ---,22- ---', 500"
    })
    void awkwardChannelsTakeTheRoundsThatCountingGives(String shape, String tables, long rounds) {
        Channel channel = RandomChannels.drawn(tables.split(",", -1));
        Duel duel = Duel.checked(
                channel, prepare(channel, new Lengths(500, 500)), Messages.random(500, 1), Messages.random(500, 2));
        assertThat((long) duel.rounds()).as(shape).isBetween(rounds - 2, rounds);
    }

    @ParameterizedTest
    @CsvSource({"200, 5000, 5000", "10, 100, 100", "200, 30000, 700", "50, 3, 40"})
    void aLongCorridorIsCrossedOnce(int corridor, int bitsA, int bitsB) {
        Channel channel = RandomChannels.twoRooms(corridor);
        Protocol protocol = prepare(channel, new Lengths(bitsA, bitsB));
        for (int seed = 0; seed < 5; seed++) {
            Duel duel = Duel.checked(channel, protocol, Messages.random(bitsA, seed), Messages.random(bitsB, ~seed));
            assertThat(duel.rounds()).isLessThanOrEqualTo(bitsA + 1 + corridor + bitsB);
        }
    }

    /** In the ring 0 1 2 ... 9, A sends in 0, and B equally fast in 2 and in 8. */
    @Test
    void ofTwoEquallyFastRoomsTheNearerIsTaken() {
        Channel channel = RandomChannels.drawn(
                "0-1 0-- ---",
                "2-- --- ---",
                "22- --- 3--",
                "4-- --- ---",
                "5-- --- ---",
                "6-- --- ---",
                "7-- --- ---",
                "8-- --- ---",
                "88- --- 9--",
                "0-- --- ---");
        Duel duel = Duel.checked(
                channel, prepare(channel, new Lengths(10, 10)), Messages.random(10, 1), Messages.random(10, 2));
        assertThat(duel.rounds()).isLessThanOrEqualTo(10 + 2 + 10);
    }

    @Test
    void theWayToTheBestStatesCarriesBits() {
        Channel channel = RandomChannels.burst(40);
        Duel duel = Duel.checked(
                channel, prepare(channel, new Lengths(40, 40)), Messages.random(40, 1), Messages.random(40, 2));
        assertThat(duel.rounds()).isEqualTo(40);
    }

    /** With long messages both rules begin with the same thousands of rounds, which is all that a fingerprint samples. */
    @Test
    void anotherRuleThanSteeringHasAnotherFingerprint() {
        Channel channel = RandomChannels.twoRooms(200);
        Lengths lengths = new Lengths(1_000_000, 1000);
        SplitRule chosen = new Arithmetic().rule(channel, lengths);
        assertThat(new Arithmetic().prepare(channel, lengths).fingerprint())
                .isNotEqualTo(new NamedRule("arithmetic", chosen)
                        .prepare(channel, lengths)
                        .fingerprint());
    }

    @Test
    void aSpentBudgetIsAReasonToDeclineButNotOnABuiltInChannel() {
        Coding frugal = Codings.named("arithmetic:budget=1e-6");
        assertThatThrownBy(() -> frugal.prepare(RandomChannels.twoRooms(3), new Lengths(9, 9)))
                .isInstanceOf(DeclinedException.class)
                .hasMessageContainingAll("budget of 0.000001 billion steps", "arithmetic:budget=N");
        assertThat(frugal.prepare(Channels.rps(3, 5), new Lengths(9, 9)).walk()).isPresent();
        assertThatThrownBy(() -> Codings.named("arithmetic:budget=0")).hasMessageContaining("above 0");
    }

    @Test
    void closedSetsThatEachServeOneSideAreRefused() {
        Channel channel = RandomChannels.drawn("12 --", "11 --", "2- 2-");
        assertThatThrownBy(() -> prepare(channel, new Lengths(9, 9))).hasMessageContaining("do not lead to each other");
        Duel.checked(channel, prepare(channel, new Lengths(9, 0)), Messages.random(9, 1), Bits.zeros(0));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {
                "rps 5000",
                "rps 4000",
                "rps 2500",
                "rps 1000",
                "rps 0",
                "rps:lead=3 5000",
                "rps:lead=4 2500",
                "rps:symbols=5 4000",
                "rll:d=1,k=7 0",
                "rll:d=2,k=7 0"
            })
    void theMeanIsNearTheBound(String spec, int bitsB) {
        Channel channel = Channels.named(spec);
        Lengths lengths = new Lengths(5000, bitsB);
        Protocol protocol = prepare(channel, lengths);
        double[] rounds = IntStream.range(0, 300)
                .mapToDouble(seed -> Duel.play(protocol, Messages.random(5000, seed), Messages.random(bitsB, ~seed))
                        .rounds())
                .toArray();
        double mean = Arrays.stream(rounds).average().orElseThrow();
        double error = Math.sqrt(
                        Arrays.stream(rounds).map(x -> (x - mean) * (x - mean)).sum())
                / rounds.length;
        double bound = PublicLimits.of(channel).meanRounds(lengths);
        assertThat(mean).isBetween(bound - 3 * error, 1.001 * bound + 3);
    }

    private static Protocol prepare(Channel channel, Lengths lengths) {
        return Codings.named("arithmetic").prepare(channel, lengths);
    }

    /** By transitive closure: the states with a repeatable choice for each side must lie on one path. */
    private static boolean canSend(Channel channel, Lengths lengths) {
        int states = channel.states().size();
        boolean[][] leads = new boolean[states][states];
        for (int state = 0; state < states; state++) {
            leads[state][state] = true;
            for (int next : channel.successors(state)) {
                leads[state][next] = true;
            }
        }
        for (int via = 0; via < states; via++) {
            for (int pair = 0; pair < states * states; pair++) {
                leads[pair / states][pair % states] |= leads[pair / states][via] && leads[via][pair % states];
            }
        }
        List<Integer> forA = sendingStates(channel, Side.A, lengths, leads);
        List<Integer> forB = sendingStates(channel, Side.B, lengths, leads);
        return forA.stream().anyMatch(a -> forB.stream().anyMatch(b -> leads[a][b] || leads[b][a]));
    }

    private static List<Integer> sendingStates(Channel channel, Side side, Lengths lengths, boolean[][] leads) {
        IntPredicate hasChoice = state -> IntStream.range(
                        0, channel.moves(side.peer()).size())
                .anyMatch(peerMove -> IntStream.range(0, channel.moves(side).size())
                                .map(move -> channel.next(state, side, move, peerMove))
                                .filter(next -> next != Channel.FORBIDDEN && leads[next][state])
                                .count()
                        > 1);
        return IntStream.range(0, leads.length)
                .filter(state -> leads[channel.start()][state] && (lengths.sentBy(side) == 0 || hasChoice.test(state)))
                .boxed()
                .toList();
    }
}
