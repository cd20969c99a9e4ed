package dev.deuce.simulator.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.deuce.codings.Codings;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.ImpossibleMoveException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.simulator.match.Failure.Kind;
import dev.deuce.testkit.Duel;
import dev.deuce.testkit.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefereeTest {
    private static final Bits FROM_A = Bits.parse("0011");
    private static final Bits FROM_B = Bits.parse("101");
    private static final Referee REFEREE = new Referee(Channels.rps());
    private static final RoundListener NOBODY = (moveA, moveB, next) -> {};

    /** Plays fixed moves (any other letter than P, K and N does not exist) and hands over a fixed message. */
    private record Script(String moves, Bits claimed, IntConsumer onObserve) implements Protocol {
        Script(String moves, Bits claimed) {
            this(moves, claimed, move -> {});
        }

        @Override
        public String fingerprint() {
            return moves;
        }

        @Override
        public Player player(Side side, Bits message) {
            return new Player() {
                private int round;

                @Override
                public int move() {
                    return "PKN".indexOf(moves.charAt(round));
                }

                @Override
                public void observe(int peerMove) {
                    onObserve.accept(peerMove);
                    round++;
                }

                @Override
                public boolean done() {
                    return round == moves.length();
                }

                @Override
                public Bits received() {
                    return claimed;
                }
            };
        }
    }

    @Test
    void eachSideSeesThePeersMovesAndTheListenerSeesAll() {
        List<Integer> seenByA = new ArrayList<>();
        List<Integer> seenByB = new ArrayList<>();
        List<String> heard = new ArrayList<>();
        Outcome outcome = REFEREE.play(
                new Script("PKN", FROM_B, seenByA::add),
                new Script("KPK", FROM_A, seenByB::add),
                FROM_A,
                FROM_B,
                (a, b, next) ->
                        heard.add(a + " " + b + " " + Channels.rps().states().get(next)));
        assertThat(outcome).isEqualTo(new Outcome.Delivered(3, FROM_B, FROM_A, OptionalLong.empty()));
        assertThat(seenByA).containsExactly(1, 0, 1);
        assertThat(seenByB).containsExactly(0, 1, 2);
        assertThat(heard).containsExactly("0 1 a-leads", "1 0 level", "2 1 b-leads");
    }

    @ParameterizedTest
    @CsvSource({
        "PPPP, KKPP, FORBIDDEN_ROUND, 2, in round 2",
        "PKK, PPP, FORBIDDEN_ROUND, 3, state b-leads",
        "PP, PPP, NOT_STOPPING_TOGETHER, 2, side A was done",
        "PPP, P, NOT_STOPPING_TOGETHER, 1, side B was done",
        "PX, PP, PLAYER_ERROR, 1, in round 2 side A",
        "PP, XP, PLAYER_ERROR, 0, in round 1 side B"
    })
    void badMovesFailEvenIfTheMessagesArrive(String movesA, String movesB, Kind kind, long rounds, String cause) {
        assertFails(play(REFEREE, new Script(movesA, FROM_B), new Script(movesB, FROM_A)), kind, rounds, cause);
    }

    @ParameterizedTest
    @CsvSource({
        "100, 0011, side A received a string that differs first at bit 3",
        "101, 1011, side B received a string that differs first at bit 1",
        "1010, 0011, side A received 4 bits instead of 3"
    })
    void aWrongMessageFails(String byA, String byB, String cause) {
        assertFails(
                play(REFEREE, new Script("P", Bits.parse(byA)), new Script("P", Bits.parse(byB))),
                Kind.WRONG_MESSAGE,
                1,
                cause);
    }

    @Test
    void theLastRoundUnderTheCapCounts() {
        Script a = new Script("PPP", FROM_B);
        Script b = new Script("PPP", FROM_A);
        assertThat(play(REFEREE.withRoundCap(3), a, b)).isInstanceOf(Outcome.Delivered.class);
        assertFails(play(REFEREE.withRoundCap(2), a, b), Kind.ROUND_CAP, 2, "after 2 rounds");
        assertThatIllegalArgumentException().isThrownBy(() -> REFEREE.withRoundCap(-1));
    }

    @Test
    void theDefaultCapGrowsWithTheMessages() {
        assertThat(REFEREE.roundCap(new Lengths(1, 1), OptionalLong.empty())).isEqualTo(20_000);
        assertThat(REFEREE.roundCap(new Lengths(Bits.MAX_LENGTH, Bits.MAX_LENGTH), OptionalLong.empty()))
                .isEqualTo(4_000_000_000L);
    }

    @Test
    void anExceptionIsLaidAtTheDoorOfItsSide() {
        Script sound = new Script("P", FROM_A);
        Script broken = new Script("P", FROM_A, move -> {
            throw new ArithmeticException("broken");
        });
        Script suspicious = new Script("P", FROM_A, move -> {
            throw new ImpossibleMoveException("that cannot be");
        });
        assertFails(play(REFEREE, broken, sound), Kind.PLAYER_ERROR, 1, "side A threw java.lang.ArithmeticException");
        assertFails(play(REFEREE, sound, broken), Kind.PLAYER_ERROR, 1, "side B threw java.lang.ArithmeticException");
        assertFails(play(REFEREE, sound, suspicious), Kind.DETECTED_MISMATCH, 1, "side B reports that that cannot be");
    }

    @Test
    void anExceptionFromTheListenerIsNotAPlayersFault() {
        Script script = new Script("P", FROM_A);
        assertThatIllegalStateException()
                .isThrownBy(() -> REFEREE.play(script, script, FROM_A, FROM_B, (a, b, next) -> {
                    throw new IllegalStateException("listener");
                }));
    }

    @Test
    void aRealCodingTakesTheRoundsThatAnotherHarnessCounts() {
        Bits a = Messages.random(300, 1);
        Bits b = Messages.random(200, 2);
        Protocol protocol = Codings.named("arithmetic").prepare(Channels.rps(), Lengths.of(a, b));
        assertThat(REFEREE.play(protocol, a, b))
                .isEqualTo(new Outcome.Delivered(Duel.play(protocol, a, b).rounds(), b, a, OptionalLong.empty()));
    }

    private static Outcome play(Referee referee, Script a, Script b) {
        return referee.play(a, b, FROM_A, FROM_B, NOBODY);
    }

    private static void assertFails(Outcome outcome, Kind kind, long rounds, String cause) {
        assertThat(outcome).isInstanceOfSatisfying(Outcome.Failed.class, failed -> {
            assertThat(failed.failure().kind()).isEqualTo(kind);
            assertThat(failed.rounds()).isEqualTo(rounds);
            assertThat(failed.failure().message()).contains(cause);
        });
    }
}
