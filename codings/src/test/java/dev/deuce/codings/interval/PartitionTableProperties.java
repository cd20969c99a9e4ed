package dev.deuce.codings.interval;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.core.coding.Bits;
import dev.deuce.testkit.Messages;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class PartitionTableProperties {
    private static final int STATES = 3;

    @Property(tries = 200)
    void aTableCutsAsItsPartitionsDo(
            @ForAll @IntRange(min = 2, max = 9) int symbols,
            @ForAll @IntRange(max = 300) int length,
            @ForAll boolean large,
            @ForAll long seed) {
        Random random = new Random(seed);
        String alphabet = "abcdefghi".substring(0, symbols);
        // Just few enough states for four-way rows, or just too many.
        int apart = (1 << 14) / STATES + (large ? 1 : 0);
        PartitionTable table = new PartitionTable(alphabet, STATES * apart);
        Partition[] partitions = new Partition[STATES];
        int[][] next = new int[STATES][];
        for (int state = 0; state < STATES; state++) {
            int[] weights =
                    random.ints(symbols, 0, 3).map(third -> third * 50_000_001).toArray();
            weights[0] += 50_000_000;
            weights[symbols - 1] += Partition.MAX_TOTAL - Arrays.stream(weights).sum();
            next[state] = random.ints(symbols, 0, STATES).toArray();
            partitions[state] = new Partition(weights);
            table.setRow(
                    state * apart,
                    weights,
                    Arrays.stream(next[state]).map(to -> to * apart).toArray());
        }
        Bits message = Messages.random(length, seed);
        char[] sent = new char[10_000];
        TableSender sender = new TableSender(table, message);
        int count = sender.send(sent, 0);
        sender.fill(sent, count);

        Sender stepwise = new Sender(Bits.join(message, Padding.ONES));
        TableReceiver receiver = new TableReceiver(table, length);
        for (int i = 0, state = 0; i < count; i++) {
            int symbol = stepwise.send(partitions[state]);
            state = next[state][symbol];
            assertThat(sent[i]).isEqualTo(alphabet.charAt(symbol));
            assertThat(receiver.receive(sent, i, i + 1)).isEqualTo(i + 1);
        }
        assertThat(new String(sent, count, 5)).isEqualTo("aaaaa");
        assertThat(receiver.finished()).isTrue();
        assertThat(receiver.message()).isEqualTo(message);
    }
}
