package dev.deuce.codings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.testkit.Duel;
import dev.deuce.testkit.Messages;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class WhiteningProperties {
    /** {@link SplittableRandom} is the JDK's own SplitMix64. */
    @Property(tries = 100)
    void theStreamsAreSplitMix64(@ForAll long key, @ForAll @IntRange(max = 300) int length) {
        SplittableRandom seeds = new SplittableRandom(key);
        for (Side side : List.of(Side.A, Side.B)) {
            assertThat(Whitening.keyed(key).apply(side, Bits.zeros(length)))
                    .isEqualTo(Bits.generate(length, new SplittableRandom(seeds.nextLong())::nextLong));
        }
    }

    @Property(tries = 100)
    void twiceIsNotAtAll(@ForAll long key, @ForAll Side side, @ForAll @IntRange(max = 300) int length) {
        Bits message = Messages.random(length, key);
        Whitening whitening = Whitening.keyed(key);
        assertThat(whitening.apply(side, whitening.apply(side, message))).isEqualTo(message);
        assertThat(Whitening.NONE.apply(side, message)).isEqualTo(message);
    }

    @Property(tries = 20)
    void aWhitenedProtocolPlaysTheWhitenedMessages(@ForAll long key) {
        Whitening whitening = Whitening.keyed(key);
        Protocol plain =
                Contract.prepare("ternary", Whitening.NONE, new Lengths(70, 70)).orElseThrow();
        Bits zeros = Bits.zeros(70);
        Duel outer = Contract.exchange(whitening.around(plain), zeros, zeros);
        Duel inner = Duel.play(plain, whitening.apply(Side.A, zeros), whitening.apply(Side.B, zeros));
        assertThat(outer.movesA()).isEqualTo(inner.movesA());
        assertThat(outer.movesB()).isEqualTo(inner.movesB());
    }
}
