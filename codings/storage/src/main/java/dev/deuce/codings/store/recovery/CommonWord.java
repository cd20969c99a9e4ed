package dev.deuce.codings.store.recovery;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The word that the most reads share. Blocks are whitened, so what many reads have in common is no part of a block.
 *
 * @param share the share of the reads that hold its likeliest part without an error
 */
record CommonWord(String text, double share) {
    /** Two reads share a given stretch of so many bits by chance only once in thousands. */
    private static final int SEED_BITS = 20;

    /** A word goes on while that many of its reads agree on the next symbol. */
    private static final double AGREEMENT = 0.8;

    static Optional<CommonWord> of(List<String> reads, String alphabet, double bitsPerSymbol) {
        int seedLength = (int) (SEED_BITS / bitsPerSymbol);
        Map<String, Integer> counts = new TreeMap<>();
        for (String read : reads) {
            IntStream.rangeClosed(seedLength, read.length())
                    .mapToObj(end -> read.substring(end - seedLength, end))
                    // A sequencer that has run out of strand goes on with one base.
                    .filter(seed -> seed.chars().distinct().count() > 1)
                    .distinct()
                    .forEach(seed -> counts.merge(seed, 1, Integer::sum));
        }
        int longest = reads.stream().mapToInt(String::length).max().orElse(0);
        return counts.entrySet().stream().max(Map.Entry.comparingByValue()).map(seed -> {
            String word = seed.getKey();
            for (boolean forward : new boolean[] {true, false}) {
                for (String longer;
                        word.length() < longest
                                && (longer = grown(word, seedLength, forward, alphabet, counts)) != null; ) {
                    word = longer;
                }
            }
            return new CommonWord(word, (double) seed.getValue() / reads.size());
        });
    }

    /** Returns the word with one more symbol, if nearly as many reads hold its new end as held its old one. */
    private static @Nullable String grown(
            String word, int seedLength, boolean forward, String alphabet, Map<String, Integer> counts) {
        String end = forward ? word.substring(word.length() - seedLength) : word.substring(0, seedLength);
        for (int number = 0; number < alphabet.length(); number++) {
            char symbol = alphabet.charAt(number);
            String next = forward ? end.substring(1) + symbol : symbol + end.substring(0, seedLength - 1);
            if (counts.getOrDefault(next, 0) >= AGREEMENT * counts.getOrDefault(end, 0)) {
                return forward ? word + symbol : symbol + word;
            }
        }
        return null;
    }
}
