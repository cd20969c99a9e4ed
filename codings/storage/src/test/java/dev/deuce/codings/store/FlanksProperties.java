package dev.deuce.codings.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.deuce.codings.store.cluster.ReadAlphabet;
import dev.deuce.core.constraint.Automaton;
import dev.deuce.core.constraint.Constraint;
import dev.deuce.core.constraint.Rule;
import dev.deuce.core.constraint.Validator;
import dev.deuce.testkit.NaiveRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FlanksProperties {
    private static final String LEFT = "ACACGACGCTCTTCCGATCT";
    private static final String RIGHT = "AGATCGGAAGAGCACACGTCT";
    private static final Constraint DNA = Constraint.named("dna:run=3");

    @Property(tries = 400)
    void theShortestSpacersKeepRunsAndWordsForEveryBlock(@ForAll long seed) {
        Constraint all = NaiveRules.random(seed);
        Constraint local = new Constraint(
                "local",
                all.alphabet(),
                all.rules().stream()
                        .filter(rule -> !(rule instanceof Rule.Window || rule instanceof Rule.RunningSum))
                        .toList());
        Automaton automaton = Automaton.of(local);
        Assume.that(automaton.states() > 0);
        Random random = new Random(seed);
        String left = NaiveRules.randomWord(random, all.alphabet(), random.nextInt(6));
        String right = NaiveRules.randomWord(random, all.alphabet(), random.nextInt(6));
        // With flanks that keep the rules themselves, the whole strand must.
        Assume.that(NaiveRules.keeps(local, left) && NaiveRules.keeps(local, right));
        List<String> blocks = new ArrayList<>();
        addWords(automaton, 0, "", 6, blocks);
        blocks.remove("");
        Flanks flanks;
        try {
            flanks = Flanks.of(all, left, right);
        } catch (IllegalArgumentException e) {
            assertThat(e).hasMessageContaining("no spacer");
            return;
        }
        for (String block : blocks) {
            String strand = flanks.around(block);
            assertThat(strand).startsWith(left).endsWith(right).hasSize(block.length() + flanks.length());
            assertThat(NaiveRules.keeps(local, strand))
                    .as("%s %s", local, strand)
                    .isTrue();
            assertThat(between(flanks, all, strand))
                    .contains(block)
                    .hasSize(strand.length() - left.length() - right.length());
            assertThat(check(flanks, local, strand)).isEmpty();
        }
        List<String> shorter = new ArrayList<>();
        Automaton free = Automaton.of(new Constraint("free", all.alphabet(), List.of()));
        int leftSpacer = Flanks.of(all, left, "").length() - left.length();
        addWords(free, 0, "", leftSpacer - 1, shorter);
        for (int length = 0; length < leftSpacer; length++) {
            int size = length;
            assertThat(blocks)
                    .anyMatch(block -> shorter.stream()
                            .noneMatch(spacer ->
                                    spacer.length() == size && NaiveRules.keeps(local, left + spacer + block)));
        }
    }

    @Example
    void readsAreTrimmedHoweverTheyCome() {
        Flanks flanks = Flanks.of(DNA, "acacgacgcucuuccgaucu", RIGHT);
        String strand = flanks.around("TTTGAAA");

        assertThat(strand).isEqualTo(LEFT + "A" + "TTTGAAA" + "C" + RIGHT);
        String core = "ATTTGAAAC";
        assertThat(List.of(
                        "GGN" + strand + "GAACTCC",
                        strand.substring(LEFT.length()) + "GGGG",
                        strand.substring(10, strand.length() - 12),
                        strand.replace("ACGACG", "ACACG").replace("GGAAG", "GGTAAG"),
                        Lab.reverseComplement(strand),
                        core))
                .allSatisfy(read -> assertThat(between(flanks, DNA, read)).isEqualTo(core));
    }

    @Example
    void equalRulesGiveEqualStrandsAndAFlankMayBreakThem() {
        Constraint words = new Constraint(
                "words", "TGCA", List.of(new Rule.Forbid(List.of("AAAA", "CCCC", "GGGG", "TTTT", "GGGGA"))));
        for (Constraint constraint : List.of(DNA, words, Constraint.named("dna:run=3,window=50,gc=40-60"))) {
            Flanks flanks = Flanks.of(constraint, "CGGGGG", "AAAAT");

            assertThat(flanks.around("CTG")).isEqualTo("CGGGGG" + "A" + "CTG" + "C" + "AAAAT");
            assertThat(check(flanks, constraint, flanks.around("CTG"))).isEmpty();
        }
    }

    @Example
    void violationsHavePositionsInTheStrand() {
        Flanks flanks = Flanks.of(DNA, "ACT", "AGC");

        assertThat(check(flanks, DNA, "ACT" + "T" + "TTGCCCCGAA" + "A" + "AGC"))
                .containsExactly("3-6 a run of 4 times T", "8-11 a run of 4 times C", "13-16 a run of 4 times A");
        assertThat(check(flanks, DNA, "ACTNGTCAGC")).containsExactly("4-4 'N'");
        assertThat(check(flanks, DNA, "CCTAGTCAGG"))
                .containsExactly("1-3 CCT in place of the left flank", "8-10 AGG in place of the right flank");
        assertThat(check(flanks, DNA, "ACTAGC")).singleElement().asString().contains("only 6 symbols");
    }

    @Example
    void refusalsNameTheCause() {
        Constraint trap = new Constraint("trap", "abc", List.of(new Rule.Forbid(List.of("ca", "cb"))));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Flanks.of(DNA, "ACN", ""))
                .withMessage("the left flank has 'N', which is not in the alphabet ACGT");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Flanks.of(trap, "c", ""))
                .withMessageContaining("left flank c");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Flanks.of(trap, "", "a"))
                .withMessageContaining("right flank a");
    }

    private static void addWords(Automaton automaton, int state, String word, int longest, List<String> words) {
        words.add(word);
        for (int symbol = 0;
                word.length() < longest && symbol < automaton.alphabet().length();
                symbol++) {
            int next = automaton.next(state, symbol);
            if (next >= 0) {
                addWords(automaton, next, word + automaton.alphabet().charAt(symbol), longest, words);
            }
        }
    }

    private static List<String> check(Flanks flanks, Constraint constraint, String strand) {
        List<String> found = new ArrayList<>();
        flanks.check(Validator.of(constraint), strand, in -> found.add(in.from() + "-" + in.to() + " " + in.found()));
        return found;
    }

    private static String between(Flanks flanks, Constraint constraint, String read) {
        return flanks.cutter(new ReadAlphabet(constraint.alphabet())).between(read);
    }
}
