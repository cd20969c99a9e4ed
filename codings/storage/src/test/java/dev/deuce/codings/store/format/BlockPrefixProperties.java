package dev.deuce.codings.store.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.codings.interval.MaxentropicTable;
import dev.deuce.core.constraint.Automaton;
import dev.deuce.core.constraint.Constraint;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class BlockPrefixProperties {
    private static final MaxentropicTable TABLE =
            MaxentropicTable.of(Automaton.of(Constraint.named("dna:run=3,window=10,gc=40-60")));

    /** The block is written by the encoder, whose coder and hash work on whole frames. */
    @Property(tries = 300, seed = "1")
    void aBlockConfirmsAllItsParityAndOneWrongBitContradictsIt(
            @ForAll long seed,
            @ForAll @IntRange(min = 30, max = 400) int length,
            @ForAll @IntRange(min = 1, max = 80) int percent) {
        Random random = new Random(seed);
        int bits = TABLE.bitsIn(length);
        int repairBits = Math.max(1, (bits - Frame.CHECK_BITS) * percent / 100);
        SpreadParity parity = new SpreadParity(bits, repairBits);
        long[] words = parity.insert(random.longs(Words.count(bits)).toArray());
        BlockPrefix.Rules rules = new BlockPrefix.Rules(TABLE, length, repairBits);

        assertThat(confirmed(rules, words, length)).isEqualTo(repairBits);

        Words.add(words, parity.place(random.nextInt(repairBits)), 1, 1);

        assertThat(confirmed(rules, words, length)).isEqualTo(BlockPrefix.CONTRADICTION);
    }

    private static int confirmed(BlockPrefix.Rules rules, long[] words, int length) {
        BlockPrefix prefix = new BlockPrefix(rules);
        int confirmed = 0;
        for (char base : TABLE.spell(Frame.sealed(words.clone(), TABLE.bitsIn(length), 0), length)
                .toCharArray()) {
            int symbol = "ACGT".indexOf(base);
            assertThat(prefix.chanceOf(symbol)).isPositive();
            BlockPrefix longer = new BlockPrefix(rules);
            int more = longer.extend(prefix, symbol);
            if (more == BlockPrefix.CONTRADICTION) {
                return more;
            }
            confirmed += more;
            prefix = longer;
        }
        return confirmed;
    }
}
