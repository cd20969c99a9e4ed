package dev.deuce.codings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.ChannelBuilder;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.coding.Walk;
import dev.deuce.core.spec.Spec;
import dev.deuce.testkit.Duel;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Parameters and whitening wrap a coding, and must hide nothing of it. */
class WrappersTest {
    private static final Coding TERNARY = Codings.installed().find("ternary", Whitening.NONE);

    /** Hides its player's class, as a coding that is no split rule would. */
    private record Foreign(String name) implements Coding {
        @Override
        public String description() {
            return "from elsewhere";
        }

        @Override
        public Coding with(Spec spec) {
            return this;
        }

        @Override
        public Protocol prepare(Channel channel, Lengths lengths) {
            Protocol inner = TERNARY.prepare(channel, lengths);
            return new Protocol() {
                @Override
                public Player player(Side side, Bits message) {
                    Player player = inner.player(side, message);
                    return (Player) Proxy.newProxyInstance(
                            getClass().getClassLoader(),
                            new Class<?>[] {Player.class},
                            (proxy, method, arguments) -> method.invoke(player, arguments));
                }

                @Override
                public String fingerprint() {
                    return inner.fingerprint();
                }

                @Override
                public Optional<Walk> walk() {
                    return inner.walk();
                }
            };
        }
    }

    private final Codings codings = Codings.installed().plus(List.of(new Foreign("foreign")));

    @Test
    void anyPlayerIsWhitenedAsABuiltInOneIsAndItsWalkFollows() {
        Channel rps = Channels.rps();
        Lengths lengths = new Lengths(80, 50);
        Protocol foreign = codings.find("foreign:k=1", Whitening.STANDARD).prepare(rps, lengths);
        Duel duel = Duel.checked(rps, foreign, Bits.zeros(80), Bits.zeros(50));
        assertThat(duel)
                .isEqualTo(Duel.play(Codings.named("ternary").prepare(rps, lengths), Bits.zeros(80), Bits.zeros(50)));
        Walk walk = foreign.walk().orElseThrow();
        for (int round = 0; round < duel.rounds(); round++) {
            int next = rps.next(
                    walk.state(), duel.movesA().get(round), duel.movesB().get(round));
            walk.advance(duel.movesA().get(round), duel.movesB().get(round));
            assertThat(walk.state()).isEqualTo(next);
        }
    }

    @Test
    void descriptionsComeThrough() {
        assertThat(codings.find("foreign", Whitening.NONE).description()).isEqualTo("from elsewhere");
        assertThat(codings.names())
                .map(codings::description)
                .hasSize(9)
                .doesNotHaveDuplicates()
                .doesNotContain("");
    }

    @Test
    void onlyTheCodingsOfThisModuleAreBuiltIn() {
        assertThat(Codings.isBuiltIn(TERNARY)).isTrue();
        Coding outside = (Coding) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Coding.class}, (proxy, method, arguments) -> "outside");
        assertThat(Codings.isBuiltIn(outside)).isFalse();
    }

    @Test
    void whiteningsAreEqualByTheirKeys() {
        assertThat(Whitening.keyed(0))
                .isEqualTo(Whitening.STANDARD)
                .hasSameHashCodeAs(Whitening.STANDARD)
                .isNotEqualTo(Whitening.NONE)
                .isNotEqualTo(Whitening.keyed(1))
                .hasToString("key 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"naive", "two-bit", "ternary", "ternary-bit"})
    void aSideWithoutAMessageNeedsNoChoice(String name) {
        ChannelBuilder onlyB = Channel.builder("only B", List.of("-"), List.of("x", "y", "z"), List.of("s"));
        List.of("x", "y", "z").forEach(move -> onlyB.allow("s", "-", move, "s"));
        Protocol protocol = Codings.named(name).prepare(onlyB.build(), new Lengths(0, 30));
        assertThat(Duel.play(protocol, Bits.zeros(0), Bits.zeros(30)).receivedByA())
                .isEqualTo(Bits.zeros(30));
    }
}
