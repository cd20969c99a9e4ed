package dev.deuce.codings.interval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deuce.core.coding.Bits;
import dev.deuce.testkit.Messages;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class IntervalProperties {
    @Property(tries = 200)
    void bothKindsOfReceiverGetTheMessageAndKeepTheSendersCount(
            @ForAll @IntRange(max = 300) int length, @ForAll long seed) {
        Random random = new Random(seed);
        Bits message = Messages.random(length, seed);
        Sender sender = new Sender(message);
        Receiver plain = Receiver.of(length);
        Receiver forkable = Receiver.forkable(length);
        double bitsSent = 0;
        while (!sender.finished()) {
            Partition partition = anyPartition(random);
            int symbol = sender.send(partition);
            bitsSent -= Math.log(plain.share(partition, symbol)) / Math.log(2);
            forkable.fork().receive(partition, random.nextInt(partition.symbols()));
            assertThat(plain.receive(partition, symbol)).isTrue();
            assertThat(forkable.receive(partition, symbol)).isTrue();
            assertThat(plain.excessOver(sender)).isZero();
            assertThat(sender.bitsLeft()).isCloseTo(length - bitsSent, within(1e-9));
        }
        assertThat(plain.firstCandidate()).isEqualTo(message);
        assertThat(forkable.firstCandidate()).isEqualTo(message);
    }

    private static Partition anyPartition(Random random) {
        int[] weights = random.ints(1 + random.nextInt(6), 0, 1 << (1 + random.nextInt(27)))
                .toArray();
        weights[random.nextInt(weights.length)]++;
        return new Partition(weights);
    }
}
