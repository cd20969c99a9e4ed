package dev.deuce.codings.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.deuce.core.constraint.Automaton;
import dev.deuce.core.constraint.Constraint;
import dev.deuce.core.constraint.Rule;
import dev.deuce.testkit.NaiveRules;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class StorageCodeProperties {
    @Property(tries = 150)
    void anyConstraintStoresAFileAtItsCapacityOrHasNone(@ForAll long seed, @ForAll @IntRange(max = 300) int length)
            throws IOException {
        Constraint constraint = NaiveRules.random(seed);
        Automaton automaton = Automaton.of(constraint);
        if (automaton.capacity().upperBound() == 0) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> StorageCode.of(automaton))
                    .withMessageContaining(automaton.states() == 0 ? "contradict" : "the capacity is 0");
        } else {
            checkBothForms(constraint, Stored.randomFile(length, seed));
        }
    }

    @Example
    void awkwardConstraintsWork() throws IOException {
        String wide = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyzαβ";
        for (Constraint constraint : List.of(
                new Constraint("free", wide, List.of()),
                new Constraint("wide", wide, List.of(new Rule.LongestRun(1))),
                new Constraint("trap", "abc", List.of(new Rule.Forbid(List.of("ca", "cb")))),
                new Constraint("late", "abc", List.of(new Rule.Forbid(List.of("ba", "ca")))),
                new Constraint("slow", "01", List.of(new Rule.ShortestRun(30))),
                new Constraint("biased", "abcd", List.of(new Rule.RunningSum(Map.of('a', -1, 'b', 1, 'c', 1), -9, 9))),
                Constraint.named("dna:window=6,gc=50"),
                Constraint.named("dna:run=3,window=50,gc=40-60"),
                Constraint.named("dna:run=3,window=50,gc=0-60"),
                Constraint.named("dna:run=3,window=50,gc=45-100"))) {
            checkBothForms(constraint, Stored.randomFile(1000, 1));
        }
    }

    private static void checkBothForms(Constraint constraint, byte[] file) throws IOException {
        double capacity = Automaton.of(constraint).capacity().achieved();
        Stored stored = Stored.under(constraint);

        String sequence = stored.sequence(file);
        assertThat(NaiveRules.keeps(constraint, sequence)).as("%s", constraint).isTrue();
        assertThat(sequence.length() * capacity).as("%s", constraint).isLessThan(8 * file.length * 1.0001 + 320);
        assertThat(stored.file(sequence)).isEqualTo(file);

        int length = (int) (150 / capacity);
        List<String> blocks = stored.blocks(file, length, 20);
        assertThat(stored.code().blockBits(length)).as("%s", constraint).isGreaterThan(130);
        assertThat(blocks).allMatch(block -> block.length() == length && NaiveRules.keeps(constraint, block));
        Collections.shuffle(blocks, new Random(file.length));
        assertThat(stored.file(blocks.subList(1, blocks.size()))).isEqualTo(file);
    }
}
