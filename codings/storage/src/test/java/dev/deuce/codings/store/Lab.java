package dev.deuce.codings.store;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sequences strands for the tests. It shares no code with the decoder, or with {@code deuce reads}. */
record Lab(String alphabet, double sub, double del, double ins, Random random) {
    static Lab inTheBenchmarksMix(double errors, long seed) {
        return new Lab("ACGT", 0.53 * errors, 0.45 * errors, 0.02 * errors, new Random(seed));
    }

    static Lab inEqualParts(double errors, long seed) {
        return new Lab("ACGT", errors / 3, errors / 3, errors / 3, new Random(seed));
    }

    static String reverseComplement(String read) {
        StringBuilder turned = new StringBuilder();
        read.chars().forEach(base -> turned.append("NTGCA".charAt("ACGT".indexOf(base) + 1)));
        return turned.reverse().toString();
    }

    /** Returns one read that runs the way of its strand. */
    String read(String strand) {
        StringBuilder read = new StringBuilder();
        for (int place = 0; place < strand.length(); place++) {
            char symbol = strand.charAt(place);
            if (random.nextDouble() < ins) {
                read.append(anyOf(alphabet));
            }
            double fate = random.nextDouble();
            if (fate >= del) {
                read.append(fate < del + sub ? anyOf(alphabet.replace(String.valueOf(symbol), "")) : symbol);
            }
        }
        return read.toString();
    }

    List<String> reads(List<String> strands, int each) {
        return delivered(strands.stream()
                .flatMap(strand -> Collections.nCopies(each, strand).stream())
                .map(this::read)
                .toList());
    }

    /** Draws each strand's reads from a Poisson process with a log-normal rate. */
    List<String> reads(List<String> strands, double coverage, double spread, double dropout) {
        List<String> reads = new ArrayList<>();
        for (String strand : strands) {
            double mean = random.nextDouble() < dropout
                    ? 0
                    : coverage * Math.exp(spread * random.nextGaussian() - spread * spread / 2);
            for (double time = random.nextExponential(); time < mean; time += random.nextExponential()) {
                reads.add(read(strand));
            }
        }
        return delivered(reads);
    }

    String junk(int length) {
        return Stream.generate(() -> String.valueOf(anyOf(alphabet)))
                .limit(length)
                .collect(Collectors.joining());
    }

    private List<String> delivered(List<String> forward) {
        List<String> reads = new ArrayList<>(forward);
        reads.replaceAll(read -> alphabet.equals("ACGT") && random.nextBoolean() ? reverseComplement(read) : read);
        Collections.shuffle(reads, random);
        return reads;
    }

    private char anyOf(String symbols) {
        return symbols.charAt(random.nextInt(symbols.length()));
    }
}
