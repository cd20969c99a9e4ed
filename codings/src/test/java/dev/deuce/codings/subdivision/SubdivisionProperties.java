package dev.deuce.codings.subdivision;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.codings.Codings;
import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Rates;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.limits.solver.ShannonBounds;
import dev.deuce.testkit.Duel;
import dev.deuce.testkit.Messages;
import dev.deuce.testkit.Tables;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SubdivisionProperties {
    /** Few starts find worse trees, which must work all the same. */
    private static final Coding QUICK = Codings.installed().find("subdivision:starts=4", Whitening.NONE);

    @Property(tries = 25)
    void messagesArriveOnRandomTables(
            @ForAll long seed, @ForAll @IntRange(max = 6000) int longA, @ForAll @IntRange(max = 6000) int longB) {
        Channel channel = Tables.random(seed, seed % 5 == 0 ? 4 : 3);
        Rates alone = ShannonBounds.of(channel).alone().orElseThrow();
        for (Lengths wanted :
                List.of(new Lengths(longA, longB), new Lengths(longA, longA), new Lengths(longA % 9, longB % 9))) {
            Lengths lengths = new Lengths(alone.a() == 0 ? 0 : wanted.a(), alone.b() == 0 ? 0 : wanted.b());
            Protocol protocol = QUICK.prepare(channel, lengths);
            Bits a = Messages.random(lengths.a(), seed);
            double turns = lengths.a() / Math.max(1, alone.a()) + lengths.b() / Math.max(1, alone.b());

            assertThat((double) Duel.checked(channel, protocol, a, Messages.random(lengths.b(), ~seed))
                            .rounds())
                    .isLessThan(1.05 * turns + 30);
            // Without whitening, these keep to the same branches, so that no block of posts is typical.
            Duel.checked(
                    channel,
                    protocol,
                    Bits.zeros(lengths.a()),
                    Bits.zeros(lengths.b()).complement());
            Duel.checked(channel, protocol, a, Bits.zeros(lengths.b()));
        }
    }
}
