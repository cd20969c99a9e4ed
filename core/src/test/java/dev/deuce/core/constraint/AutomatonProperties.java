package dev.deuce.core.constraint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deuce.core.channel.Capacity;
import dev.deuce.core.channel.Channel;
import dev.deuce.testkit.NaiveRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

class AutomatonProperties {
    private static final int LENGTH = 7;

    @Property(tries = 200)
    void allowsExactlyTheWordsThatKeepTheRulesAndCanGoOn(@ForAll long seed) {
        Constraint constraint = NaiveRules.random(seed);
        Automaton automaton = Automaton.of(constraint);
        Map<String, List<String>> graph = liveSituations(constraint);
        List<String> words = List.of("");
        for (int length = 0; length <= LENGTH; length++) {
            List<String> expected = words.stream()
                    .filter(word ->
                            NaiveRules.keeps(constraint, word) && graph.containsKey(situation(constraint, word)))
                    .toList();
            assertThat(words.stream().filter(word -> allows(automaton, word)).toList())
                    .as("%s", constraint)
                    .isEqualTo(expected);
            words = expected.stream()
                    .flatMap(word -> longer(constraint, word).stream())
                    .toList();
        }
    }

    @Property(tries = 200)
    void theCapacityIsTheGrowthOfTheNumberOfWords(@ForAll long seed) {
        Constraint constraint = NaiveRules.random(seed);
        Automaton automaton = Automaton.of(constraint);
        Capacity capacity = automaton.capacity();

        Statistics.label("kind")
                .collect(automaton.states() == 0 ? "contradictory" : capacity.upperBound() == 0 ? "zero" : "positive")
                .coverage(seen -> List.of("contradictory", "zero", "positive")
                        .forEach(kind -> seen.check(kind).count(count -> count >= 5)));
        assertThat(capacity.certified()).isTrue();
        assertThat(capacity.achieved()).as("%s", constraint).isCloseTo(growth(constraint), within(0.02));
    }

    @Property(tries = 200)
    void noTwoStatesAllowTheSameWords(@ForAll long seed) {
        Automaton automaton = Automaton.of(NaiveRules.random(seed));
        int[] classes = new int[automaton.states()];
        Map<List<Integer>, Integer> numbers = new HashMap<>();
        for (int round = 0; round < automaton.states(); round++) {
            int[] earlier = classes.clone();
            numbers.clear();
            for (int state = 0; state < classes.length; state++) {
                List<Integer> row = row(automaton, state).stream()
                        .map(next -> next < 0 ? next : earlier[next])
                        .toList();
                classes[state] = numbers.computeIfAbsent(row, key -> numbers.size());
            }
        }
        assertThat(numbers).hasSize(automaton.states());
    }

    @Property(tries = 100)
    void theTableDependsOnlyOnTheWords(@ForAll long seed) {
        Constraint constraint = NaiveRules.random(seed);
        List<Rule> reversed = new ArrayList<>(constraint.rules());
        Collections.reverse(reversed);
        reversed.add(reversed.get(0));
        Automaton automaton = Automaton.of(constraint);
        String alphabet = new StringBuilder(constraint.alphabet()).reverse().toString();

        assertThat(table(Automaton.of(new Constraint("other", alphabet, reversed))))
                .isEqualTo(table(automaton));
        if (automaton.states() > 0) {
            assertThat(table(Automaton.of(automaton.toChannel()))).isEqualTo(table(automaton));
        }
    }

    static boolean allows(Automaton automaton, String word) {
        int state = automaton.states() == 0 ? Channel.FORBIDDEN : 0;
        for (int i = 0; i < word.length() && state != Channel.FORBIDDEN; i++) {
            state = automaton.next(state, automaton.alphabet().indexOf(word.charAt(i)));
        }
        return state != Channel.FORBIDDEN;
    }

    private static List<List<Integer>> table(Automaton automaton) {
        return IntStream.range(0, automaton.states())
                .mapToObj(state -> row(automaton, state))
                .toList();
    }

    private static List<Integer> row(Automaton automaton, int state) {
        return IntStream.range(0, automaton.alphabet().length())
                .mapToObj(symbol -> automaton.next(state, symbol))
                .toList();
    }

    /** The bits that the symbols from 360 to 720 add. Those lengths are multiples of every period that occurs. */
    private static double growth(Constraint constraint) {
        Map<String, List<String>> graph = liveSituations(constraint);
        if (graph.isEmpty()) {
            return 0;
        }
        int half = 360;
        Map<String, Double> words = Map.of(situation(constraint, ""), 1.0);
        double bits = 0;
        for (int length = 0; length < 2 * half; length++) {
            Map<String, Double> longer = new HashMap<>();
            double total = words.values().stream().mapToDouble(count -> count).sum();
            words.forEach((from, count) -> graph.get(from).forEach(to -> longer.merge(to, count / total, Double::sum)));
            bits += length < half ? 0 : Math.log(total) / Math.log(2);
            words = longer;
        }
        return bits / half;
    }

    /** The situations from which a word can go on for ever, with those that one more symbol leads to. */
    private static Map<String, List<String>> liveSituations(Constraint constraint) {
        Map<String, List<String>> graph = new HashMap<>();
        List<String> examples = new ArrayList<>(List.of(""));
        Set<String> seen = new HashSet<>(Set.of(situation(constraint, "")));
        for (int i = 0; i < examples.size(); i++) {
            List<String> following = new ArrayList<>();
            for (String word : longer(constraint, examples.get(i))) {
                if (NaiveRules.keeps(constraint, word)) {
                    following.add(situation(constraint, word));
                    if (seen.add(situation(constraint, word))) {
                        examples.add(word);
                    }
                }
            }
            graph.put(situation(constraint, examples.get(i)), following);
        }
        while (graph.values().removeIf(List::isEmpty)) {
            graph.values().forEach(following -> following.retainAll(graph.keySet()));
        }
        return graph;
    }

    /** All of a word that the random rules can still see: its end and its sums. */
    private static String situation(Constraint constraint, String word) {
        StringBuilder text = new StringBuilder(word.substring(Math.max(0, word.length() - NaiveRules.MEMORY + 1)));
        for (Rule rule : constraint.rules()) {
            if (rule instanceof Rule.RunningSum sum) {
                text.append(' ')
                        .append(word.chars()
                                .map(symbol -> sum.values().getOrDefault((char) symbol, 0))
                                .sum());
            }
        }
        return text.toString();
    }

    private static List<String> longer(Constraint constraint, String word) {
        return constraint.alphabet().chars().mapToObj(c -> word + (char) c).toList();
    }
}
