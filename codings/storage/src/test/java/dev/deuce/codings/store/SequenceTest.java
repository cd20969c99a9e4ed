package dev.deuce.codings.store;

import static dev.deuce.codings.store.Stored.DNA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.deuce.core.constraint.Constraint;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SequenceTest {
    private static final double CAPACITY = 1.8113857;
    private static final byte[] FILE = Stored.randomFile(60, 1);

    @ParameterizedTest
    @ValueSource(ints = {0, 1, SequenceFormat.CHUNK_BYTES - 1, SequenceFormat.CHUNK_BYTES, 1_000_000})
    void randomAndConstantFilesAreAtCapacity(int length) throws IOException {
        for (byte[] file : List.of(Stored.randomFile(length, 1), new byte[length])) {
            String sequence = DNA.sequence(file);

            assertThat(sequence.length() * CAPACITY).isBetween(8.0 * length, 8.0 * length * 1.0001 + 320);
            assertThat(DNA.file(sequence)).isEqualTo(file);
        }
    }

    @Test
    void noSingleChangeGivesAnotherFile() throws IOException {
        String sequence = DNA.sequence(FILE);
        int harmless = 0;
        for (int at = 0; at < sequence.length(); at++) {
            for (String other : List.of("", "A", "C", "G", "T", "N", "AC")) {
                String changed = sequence.substring(0, at) + other + sequence.substring(at + 1);
                try {
                    assertThat(DNA.file(changed)).isEqualTo(FILE);
                    harmless += changed.equals(sequence) ? 0 : 1;
                } catch (RestoreException e) {
                    assertThat(e).hasMessageStartingWith("the sequence cannot be restored");
                }
            }
        }
        // Only the last symbol of a frame can have a neighbour that means the same.
        assertThat(harmless).isLessThan(20);
    }

    @Test
    void everyCutIsNoticed() throws IOException {
        String sequence = DNA.sequence(FILE);
        for (int length = 0; length < sequence.length(); length++) {
            String cut = sequence.substring(0, length);
            assertThatExceptionOfType(RestoreException.class)
                    .isThrownBy(() -> DNA.file(cut))
                    .withMessageContaining("ends after " + length + " symbols");
        }
    }

    @Test
    void anotherConstraintIsNoticed() throws IOException {
        String sequence = DNA.sequence(FILE);

        assertThat(sequence).startsWith(DNA.code().signatures().get(0));
        assertThatExceptionOfType(RestoreException.class)
                .isThrownBy(() -> Stored.under(Constraint.named("dna:run=3")).file(sequence))
                .withMessageContaining("this constraint");
    }

    @Test
    void symbolsAfterTheEndAreMentioned() throws IOException {
        Decoded found = DNA.code()
                .decode(new StringReader(DNA.sequence(FILE) + "ACGT".repeat(1000)), OutputStream.nullOutputStream());

        assertThat(found.warnings()).singleElement().asString().contains("the 4000 after it were ignored");
    }
}
