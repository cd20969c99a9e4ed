package dev.deuce.codings.store.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.deuce.codings.interval.MaxentropicTable;
import dev.deuce.codings.store.RestoreException;
import dev.deuce.codings.store.StorageCode;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.constraint.Automaton;
import dev.deuce.core.constraint.Constraint;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plants blocks that have the file's identity, sound parity and a wrong payload. */
class WrongBlocksTest {
    private static final Automaton RULES = Automaton.of(Constraint.named("dna:run=3"));
    private static final StorageCode CODE = StorageCode.of(RULES);
    private static final MaxentropicTable TABLE = MaxentropicTable.of(RULES);
    private static final int BITS = TABLE.bitsIn(150);
    private static final int PARITY = 14;

    private final byte[] file = new byte[4000];
    private final List<String> reads = new ArrayList<>();
    private BlockLayout layout;

    @BeforeEach
    void encode() throws IOException {
        new Random(1).nextBytes(file);
        CODE.encodeBlocks(() -> new ByteArrayInputStream(file), 150, 10, (number, block) -> reads.add(block));
        layout = BlockLayout.choose(BITS, 5, 10, FileDigest.of(new ByteArrayInputStream(file)))
                .orElseThrow();
        assertThat(layout.parity()).isEqualTo(PARITY);
        assertThat(Frame.of(TABLE.read(wrong(0))).key())
                .isEqualTo(Frame.of(TABLE.read(reads.get(0))).key());
    }

    /** Block 0 holds the header. */
    @ParameterizedTest
    @ValueSource(ints = {0, 20, 148})
    void oneCostsTwoParityBlocks(int place) throws IOException {
        reads.set(place, wrong(place));
        reads.subList(1, 1 + PARITY - 2).clear();
        assertThat(restored()).isEqualTo(file);
    }

    @Test
    void severalAreFoundWhileTheHeaderIsLostToo() throws IOException {
        for (int place : new int[] {9, 50, 51, 140}) {
            reads.set(place, wrong(place));
        }
        reads.addAll(List.of(wrong(160), wrong(100_000)));
        reads.subList(0, PARITY - 9).clear();
        assertThat(restored()).isEqualTo(file);
    }

    @Test
    void beyondTheParityItIsOutvotedOrCaughtByTheDigest() throws IOException {
        String right = reads.set(7, wrong(7));
        reads.subList(20, 20 + PARITY).clear();
        assertThatExceptionOfType(RestoreException.class)
                .isThrownBy(this::restored)
                .withMessageContaining("digest");
        reads.add(right);
        assertThatExceptionOfType(RestoreException.class)
                .isThrownBy(this::restored)
                .withMessageContaining("Missing: 8, 21-34.");
        reads.add(right);
        assertThat(restored()).isEqualTo(file);
    }

    /** Such reads differ from sound ones only in the check, and must not agree on another identity. */
    @Test
    void theSameSlipAtTheEndOfEveryBlockMakesNoSecondFile() {
        assertThat(reads.stream()
                        .map(TABLE::read)
                        .map(bits -> Bits.join(
                                bits.slice(0, BITS - 1),
                                bits.slice(BITS - 1, BITS).complement()))
                        .map(bits -> Frame.of(bits).id()))
                .doesNotHaveDuplicates();
    }

    private String wrong(int index) {
        return TABLE.spell(layout.shape().frame(layout.id(), index, file, 1 + index % 1000), 150);
    }

    private byte[] restored() throws IOException {
        Iterator<String> next = reads.iterator();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        CODE.decodeBlocks(() -> next.hasNext() ? next.next() : null, out);
        return out.toByteArray();
    }
}
