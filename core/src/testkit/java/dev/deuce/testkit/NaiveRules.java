package dev.deuce.testkit;

import dev.deuce.core.constraint.Constraint;
import dev.deuce.core.constraint.Rule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Random constraints, and the rules as their definitions read, on whole strings. */
public final class NaiveRules {
    /** No random rule looks further back, apart from a running sum. */
    public static final int MEMORY = 5;

    private NaiveRules() {}

    public static boolean keeps(Constraint constraint, String word) {
        return word.chars().allMatch(symbol -> constraint.alphabet().indexOf(symbol) >= 0)
                && constraint.rules().stream().allMatch(rule -> keeps(rule, word));
    }

    public static boolean keeps(Rule rule, String word) {
        if (rule instanceof Rule.LongestRun run) {
            return runs(word).stream().allMatch(length -> length <= run.length());
        }
        if (rule instanceof Rule.ShortestRun run) {
            List<Integer> runs = runs(word);
            return runs.stream().limit(Math.max(0, runs.size() - 1)).allMatch(length -> length >= run.length());
        }
        if (rule instanceof Rule.Forbid forbid) {
            return forbid.words().stream().noneMatch(word::contains);
        }
        if (rule instanceof Rule.Window window) {
            return IntStream.rangeClosed(0, word.length() - window.length())
                    .mapToLong(from -> word.substring(from, from + window.length())
                            .chars()
                            .filter(symbol -> window.counted().indexOf(symbol) >= 0)
                            .count())
                    .allMatch(count -> count >= window.atLeast() && count <= window.atMost());
        }
        Rule.RunningSum bounded = (Rule.RunningSum) rule;
        int sum = 0;
        for (int i = 0; i < word.length(); i++) {
            sum += bounded.values().getOrDefault(word.charAt(i), 0);
            if (sum < bounded.low() || sum > bounded.high()) {
                return false;
            }
        }
        return true;
    }

    /** Returns one to three rules on two or three symbols, which are not in order. */
    public static Constraint random(long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        String alphabet = random.nextBoolean() ? "10" : "bca";
        return new Constraint(
                "random",
                alphabet,
                IntStream.rangeClosed(0, random.nextInt(3))
                        .mapToObj(i -> randomRule(random, alphabet))
                        .toList());
    }

    private static Rule randomRule(Random random, String alphabet) {
        return switch (random.nextInt(5)) {
            case 0 -> new Rule.LongestRun(1 + random.nextInt(MEMORY - 1));
            case 1 -> new Rule.ShortestRun(1 + random.nextInt(3));
            case 2 ->
                new Rule.Forbid(IntStream.rangeClosed(0, random.nextInt(3))
                        .mapToObj(i -> randomWord(random, alphabet, 2 + random.nextInt(MEMORY - 1)))
                        .toList());
            case 3 -> {
                int length = 1 + random.nextInt(MEMORY);
                int atLeast = random.nextInt(length / 2 + 1);
                String counted = randomWord(random, alphabet, alphabet.length() - 1);
                yield new Rule.Window(length, counted, atLeast, atLeast + random.nextInt(length - atLeast + 1));
            }
            default -> {
                Map<Character, Integer> values = new HashMap<>();
                values.put(alphabet.charAt(0), 1 + random.nextInt(2));
                values.put(alphabet.charAt(1), random.nextInt(3) - 2);
                int low = 1 - random.nextInt(4);
                yield new Rule.RunningSum(values, low, low + random.nextInt(6));
            }
        };
    }

    public static String randomWord(Random random, String alphabet, int length) {
        StringBuilder word = new StringBuilder();
        random.ints(length, 0, alphabet.length()).forEach(symbol -> word.append(alphabet.charAt(symbol)));
        return word.toString();
    }

    private static List<Integer> runs(String word) {
        List<Integer> runs = new ArrayList<>();
        for (int begin = 0, end = 1; end <= word.length(); end++) {
            if (end == word.length() || word.charAt(end) != word.charAt(begin)) {
                runs.add(end - begin);
                begin = end;
            }
        }
        return runs;
    }
}
