package dev.deuce.codings.store.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SpreadParityProperties {
    @Property(tries = 300)
    void wordsAreSpreadAsBitByBit(
            @ForAll @IntRange(min = 16, max = 400) int dataBits,
            @ForAll @IntRange(min = 1, max = 300) int count,
            @ForAll long seed) {
        Random random = new Random(seed);
        int bits = dataBits + count + Frame.CHECK_BITS;
        SpreadParity parity = new SpreadParity(bits, count);
        long[] data = new long[Words.count(bits)];
        long[] body = new long[data.length];
        for (int at = 0, k = 0; k < count; at++) {
            if (at == parity.place(k)) {
                Words.add(body, at, 1, new RunningHash(body).before(at) >>> 63);
                k++;
            } else if (random.nextBoolean()) {
                Words.add(body, at, 1, 1);
                Words.add(data, at - k, 1, 1);
            }
        }

        assertThat(parity.insert(data)).isEqualTo(body);
        assertThat(parity.holdsIn(body)).isTrue();
        assertThat(parity.remove(body)).isEqualTo(data);
    }
}
