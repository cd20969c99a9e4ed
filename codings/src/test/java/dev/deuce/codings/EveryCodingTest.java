package dev.deuce.codings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.ImpossibleMoveException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.coding.Walk;
import dev.deuce.testkit.Duel;
import dev.deuce.testkit.Messages;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EveryCodingTest {
    private static final String CODINGS = "dev.deuce.codings.Contract#codings";
    private static final String SPLIT_RULES = "dev.deuce.codings.Contract#splitRules";

    @ParameterizedTest
    @MethodSource(CODINGS)
    void everyPairOfMessagesUpToSixBitsArrives(String coding) {
        for (int bitsA = 0; bitsA <= 6; bitsA++) {
            for (int bitsB = 0; bitsB <= 6; bitsB++) {
                exchangeAll(coding, Messages.all(bitsA), Messages.all(bitsB));
            }
        }
    }

    /** These lie next to the edges at a half and at the thirds, where the lower ends add up to a run of ones. */
    @ParameterizedTest
    @MethodSource(CODINGS)
    void longCarryChainsArrive(String coding) {
        List<Bits> messages = List.of(
                Messages.periodic("0", "1", 1000),
                Messages.periodic("1", "0", 1000),
                Messages.periodic("", "01", 1000),
                Messages.periodic("", "10", 1000),
                Messages.periodic("1" + "0".repeat(998), "1", 1000));
        exchangeAll(coding, messages, messages);
    }

    @ParameterizedTest
    @MethodSource(CODINGS)
    void theEndsOfTheIntervalArrive(String coding) {
        Bits second = Messages.periodic("0".repeat(499), "1", 500);
        List<Bits> ends = List.of(
                Bits.zeros(500), second, second.complement(), Bits.zeros(500).complement());
        exchangeAll(coding, ends, ends);
    }

    @ParameterizedTest
    @MethodSource(CODINGS)
    void lengthsAroundTheRefillAndTheWordArrive(String coding) {
        for (int bits : new int[] {29, 30, 31, 32, 57, 58, 59, 60, 61, 62, 63, 64, 65, 127, 128, 129}) {
            exchangeAll(coding, awkward(bits), awkward(bits));
            exchangeAll(coding, awkward(bits), awkward(130 - bits));
        }
    }

    @ParameterizedTest
    @MethodSource(CODINGS)
    void twoEmptyMessagesNeedNoRound(String coding) {
        assertThat(Duel.play(Contract.prepare(coding, 0), Bits.zeros(0), Bits.zeros(0))
                        .rounds())
                .isZero();
    }

    @ParameterizedTest
    @MethodSource(CODINGS)
    void aPlayerUsedOutOfOrderThrows(String coding) {
        Player player = Contract.prepare(coding, 8).player(Side.A, Bits.zeros(8));
        assertThatIllegalStateException().isThrownBy(() -> player.observe(0));
        assertThatIllegalStateException().isThrownBy(player::received);
        player.move();
        assertThatIllegalStateException().isThrownBy(player::move);

        Player done = Contract.prepare(coding, 0).player(Side.B, Bits.zeros(0));
        assertThatIllegalStateException().isThrownBy(done::move);
        assertThatIllegalStateException().isThrownBy(() -> done.observe(0));
    }

    @ParameterizedTest
    @MethodSource(CODINGS)
    void aMessageOfAnotherLengthIsRefused(String coding) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Contract.prepare(coding, 8).player(Side.B, Bits.zeros(9)));
    }

    @ParameterizedTest
    @MethodSource(SPLIT_RULES)
    void exactlyTheMovesWithoutAShareAreImpossible(String coding) {
        Protocol protocol = Contract.prepare(coding, 20);
        Bits a = Messages.random(20, 1);
        Duel duel = Duel.play(protocol, a, Messages.random(20, 2));
        Walk walk = protocol.walk().orElseThrow();
        for (int round = 0; round < duel.rounds(); round++) {
            for (int move = -1; move <= 3; move++) {
                Player player = protocol.player(Side.A, a);
                for (int seen : duel.movesB().subList(0, round)) {
                    player.move();
                    player.observe(seen);
                }
                int own = player.move();
                int shown = move;
                if (walk.share(Side.B, shown) > 0) {
                    player.observe(shown);
                } else {
                    assertThatThrownBy(() -> player.observe(shown)).isInstanceOf(ImpossibleMoveException.class);
                    assertThatThrownBy(() -> walk.advance(own, shown)).isInstanceOf(ImpossibleMoveException.class);
                }
            }
            walk.advance(duel.movesA().get(round), duel.movesB().get(round));
        }
        assertThatIllegalStateException().isThrownBy(() -> walk.share(Side.A, 0));
        assertThatIllegalStateException().isThrownBy(() -> walk.advance(0, 0));
    }

    @ParameterizedTest
    @MethodSource(SPLIT_RULES)
    void roundsAllocateNothing(String coding) {
        int bits = 100_000;
        Protocol protocol = Contract.prepare(coding, bits);
        Player a = protocol.player(Side.A, Messages.random(bits, 1));
        Player b = protocol.player(Side.B, Messages.random(bits, 2));
        bytesAllocated(a, b, 10_000); // Loads the classes.
        long brief = bytesAllocated(a, b, 100);
        long extended = bytesAllocated(a, b, 50_000);
        // Even one object for each refill would come to more than 50,000 bytes.
        assertThat(extended - brief).isLessThan(10_000);
    }

    private static long bytesAllocated(Player a, Player b, int rounds) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        assertThat(before).as("the JVM counts allocation").isPositive();
        for (int round = 0; round < rounds; round++) {
            int moveA = a.move();
            int moveB = b.move();
            a.observe(moveB);
            b.observe(moveA);
        }
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    private static List<Bits> awkward(int bits) {
        return List.of(
                Bits.zeros(bits),
                Bits.zeros(bits).complement(),
                Messages.periodic("0", "1", bits),
                Messages.periodic("1", "0", bits),
                Messages.random(bits, bits));
    }

    /** Without whitening, so that the engine meets these very messages. */
    private static void exchangeAll(String coding, List<Bits> fromA, List<Bits> fromB) {
        Contract.prepare(coding, Whitening.NONE, Lengths.of(fromA.get(0), fromB.get(0)))
                .ifPresent(protocol -> fromA.forEach(a -> fromB.forEach(b -> Contract.exchange(protocol, a, b))));
    }
}
