package dev.deuce.bench;

import dev.deuce.codings.store.ReadOptions;
import dev.deuce.codings.store.StorageCode;
import dev.deuce.codings.store.reads.ErrorRates;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;

/**
 * Replays the errors of real reads on pools with the default settings, and decodes them without a hint. A line of the file of edits
 * is a strand, and its words are its reads. In a word, {@code .} copies a base, 1 to 3 moves it so far along ACGT, {@code -} drops it,
 * and a letter is inserted.
 */
public final class ReplayedErrors {
    private static final String BASES = "ACGT";
    private static final int SEEDS = 10;
    private static final int REDUNDANCY = 15;

    private ReplayedErrors() {}

    /**
     * Takes the file of edits in gzip, and the length of its strands. The pool then has a strand for each line, or, given a third number,
     * so many reads of each strand are drawn from all lines.
     */
    public static void main(String[] args) throws IOException {
        List<String> lines;
        try (InputStream in = new GZIPInputStream(Files.newInputStream(Path.of(args[0])))) {
            lines = new String(in.readAllBytes(), StandardCharsets.US_ASCII)
                    .lines()
                    .toList();
        }
        int length = Integer.parseInt(args[1]);
        int bytes = 0;
        for (int step = 1 << 16; step > 0; step /= 2) {
            bytes += pool(bytes + step, 0, length).strands.size() <= lines.size() ? step : 0;
        }
        for (int seed = 1; seed <= SEEDS; seed++) {
            StoredPool pool = pool(bytes, seed, length);
            Random random = new Random(seed);
            List<String> reads = new ArrayList<>();
            for (int strand = 0; strand < pool.strands.size(); strand++) {
                String words = args.length < 3
                        ? lines.get(strand)
                        : random.ints(Integer.parseInt(args[2]), 0, lines.size())
                                .mapToObj(lines::get)
                                .collect(Collectors.joining(" "));
                for (String word :
                        words.isBlank() ? new String[0] : words.strip().split(" +", -1)) {
                    reads.add(replayed(word, pool.strands.get(strand), random.nextBoolean()));
                }
            }
            Collections.shuffle(reads, random);
            System.out.println(bytes + " bytes in " + pool.strands.size() + " strands, " + reads.size() + " reads: "
                    + pool.restoreFrom(reads, ReadOptions.DEFAULT)
                            .map(found -> "restored, with " + found.missing() + " blocks missing; "
                                    + found.reads()
                                            .errorRates()
                                            .map(ErrorRates::inPercent)
                                            .orElse(""))
                            .orElse("NOT restored"));
        }
    }

    private static StoredPool pool(int bytes, int seed, int length) throws IOException {
        return new StoredPool(bytes, seed, length, REDUNDANCY, StorageCode.DEFAULT_REPAIR);
    }

    private static String replayed(String edits, String strand, boolean turned) {
        StringBuilder read = new StringBuilder();
        int place = 0;
        for (int at = 0; at < edits.length(); at++) {
            char edit = edits.charAt(at);
            int base = BASES.indexOf(Character.isLetter(edit) ? edit : strand.charAt(place++));
            base = Character.isDigit(edit) ? (base + edit - '0') % 4 : base;
            if (edit != '-') {
                read.append(BASES.charAt(turned ? 3 - base : base));
            }
        }
        return (turned ? read.reverse() : read).toString();
    }
}
