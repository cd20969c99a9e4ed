package dev.deuce.simulator.contest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deuce.codings.Codings;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.simulator.match.Referee;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ContestPlayerTest {
    private static final Channel RPS = Channels.rps();
    private static final Coding CODING = Codings.named("arithmetic");

    @Property(tries = 50)
    void writesTheMovesThatTheRefereeSees(@ForAll @IntRange(min = 1, max = 200) int n, @ForAll long seed)
            throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        Bits a = Bits.generate(n, random::nextLong);
        Bits b = Bits.generate(n, random::nextLong);
        String movesA = refereed(Side.A, a, b);
        String movesB = refereed(Side.B, a, b);

        assertThat(play(contestant(), "Algosia\n" + n + " 2\n" + (a + "\n" + movesB).repeat(2)))
                .isEqualTo((movesA + "! " + b + "\n").repeat(2));
        assertThat(play(contestant(), "Bajtek\n" + n + " 1\n" + b + "\n" + movesA))
                .isEqualTo(movesB + "! " + a + "\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\r", "  \t\n  ", "\n\n\r\n", " ", "\u00a0\n"})
    void layoutMakesNoDifference(String gap) throws IOException {
        Bits a = Bits.parse("011010011");
        Bits b = Bits.parse("111000101");
        String clean = "Algosia\n9\n1\n" + a + "\n" + refereed(Side.B, a, b).strip();

        assertThat(play(contestant(), "\ufeff" + gap + clean.replace("\n", gap)))
                .isEqualTo(refereed(Side.A, a, b) + "! " + b + "\n");
    }

    @Test
    void namesMayHoldSpacesAndAnyLetter() throws IOException {
        List<String> names = List.of("w", "w górę", "żółw");
        ContestPlayer player = new ContestPlayer(names, names, ContestPlayerTest::prepare);
        Bits a = Bits.ofNumber(0x123456789L, 40);
        Bits b = a.complement();
        Function<String, String> rename =
                moves -> moves.replace("P", "w").replace("K", "w górę").replace("N", "żółw");
        String peer = rename.apply(refereed(Side.B, a, b)).replace(" ", " \t ").replace("\n", " \r\n\n");

        assertThat(peer).contains("górę", "żółw");
        assertThat(play(player, "Algosia 40 1 " + a + "\n" + peer))
                .isEqualTo(rename.apply(refereed(Side.A, a, b)) + "! " + b + "\n");
    }

    @Test
    void aSideWithOneMoveSendsNothing() throws IOException {
        List<String> digits = List.of("0", "1");
        ContestPlayer player = new ContestPlayer(digits, List.of("-"), (a, b) -> {
            assertThat(List.of(a, b)).containsExactly(3, 0);
            return new Plain(a);
        });

        assertThat(play(player, "Algosia 3 1 110 - - -")).isEqualTo("1\n1\n0\n! \n");
        assertThat(play(player, "Bajtek 3 1 000 1 1 0")).isEqualTo("-\n-\n-\n! 110\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a  b", " a b", "two\nlines"})
    void refusesNamesThatALineCannotCarry(String name) {
        List<String> names = List.of("a b", name);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new ContestPlayer(names, names, ContestPlayerTest::prepare))
                .withMessageContaining("must fit one line");
    }

    @ParameterizedTest
    @CsvSource({"'', 1, more than 100", "Bajtek 9 1, 1, more than 9", "Bajtek, ' ', blank characters"})
    void givesUpOnEndlessInput(String start, char filler, String cause) {
        Reader endless = new StringReader(start + " ") {
            @Override
            public int read(char[] buffer, int from, int count) throws IOException {
                Arrays.fill(buffer, from, from + count, filler);
                int read = super.read(buffer, from, count);
                return read < 0 ? count : read;
            }
        };
        assertThatThrownBy(() -> contestant().play(endless, Writer.nullWriter()))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(cause);
    }

    private static Protocol prepare(int a, int b) {
        return CODING.prepare(RPS, new Lengths(a, b));
    }

    private static ContestPlayer contestant() {
        return new ContestPlayer(RPS.moves(Side.A), RPS.moves(Side.B), ContestPlayerTest::prepare);
    }

    private static String play(ContestPlayer player, String input) throws IOException {
        StringWriter out = new StringWriter();
        player.play(new StringReader(input), out);
        return out.toString();
    }

    /** One side's moves in a refereed exchange, one a line. */
    private static String refereed(Side side, Bits a, Bits b) {
        Protocol protocol = prepare(a.length(), b.length());
        StringBuilder lines = new StringBuilder();
        new Referee(RPS)
                .play(
                        protocol,
                        protocol,
                        a,
                        b,
                        (moveA, moveB, next) -> lines.append(RPS.moves(side).get(side == Side.A ? moveA : moveB))
                                .append('\n'));
        return lines.toString();
    }

    /** A plays its bits as they are, and B listens. */
    private record Plain(int length) implements Protocol {
        @Override
        public Player player(Side side, Bits message) {
            assertThat(message.length()).isEqualTo(side == Side.A ? length : 0);
            StringBuilder seen = new StringBuilder();
            return new Player() {
                @Override
                public int move() {
                    return side == Side.A && message.get(seen.length()) ? 1 : 0;
                }

                @Override
                public void observe(int peerMove) {
                    seen.append(peerMove);
                }

                @Override
                public boolean done() {
                    return seen.length() == length;
                }

                @Override
                public Bits received() {
                    return Bits.parse(side == Side.A ? "" : seen);
                }
            };
        }

        @Override
        public String fingerprint() {
            return "plain";
        }
    }
}
