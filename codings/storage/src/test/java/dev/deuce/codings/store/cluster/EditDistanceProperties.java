package dev.deuce.codings.store.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class EditDistanceProperties {
    @Property(tries = 300, seed = "1")
    void itAgreesWithTheTextbookTable(@ForAll long seed, @ForAll @IntRange(min = 2, max = 5) int symbols) {
        Random random = new Random(seed);
        byte[] pattern = randomRead(random, symbols);
        byte[] text = randomRead(random, symbols);
        System.arraycopy(pattern, 0, text, 0, random.nextInt(1 + Math.min(pattern.length, text.length)));
        int[] anchored = lastRow(pattern, text, symbols, 1);
        int[] free = lastRow(pattern, text, symbols, 0);
        EditDistance distance = new EditDistance(pattern, symbols);

        assertThat(distance.to(text)).isEqualTo(anchored[text.length]);
        assertThat(distance.atStartOf(text).distance())
                .isEqualTo(IntStream.of(anchored).min().orElseThrow());
        assertThat(distance.within(text).distance())
                .isEqualTo(IntStream.of(free).min().orElseThrow())
                .isEqualTo(free[distance.within(text).end()]);
    }

    /** Some of its symbols are unknown. */
    private static byte[] randomRead(Random random, int symbols) {
        byte[] read = new byte[random.nextInt(200)];
        for (int i = 0; i < read.length; i++) {
            read[i] = (byte) (random.nextInt(20) == 0 ? symbols : random.nextInt(symbols));
        }
        return read;
    }

    private static int[] lastRow(byte[] pattern, byte[] text, int unknown, int costOfSkipping) {
        int[] row = IntStream.rangeClosed(0, text.length)
                .map(column -> column * costOfSkipping)
                .toArray();
        for (byte symbol : pattern) {
            int[] above = row.clone();
            row[0]++;
            for (int j = 1; j <= text.length; j++) {
                int change = symbol == text[j - 1] && symbol != unknown ? 0 : 1;
                row[j] = Math.min(above[j - 1] + change, 1 + Math.min(above[j], row[j - 1]));
            }
        }
        return row;
    }
}
