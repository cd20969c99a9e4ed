package dev.deuce.codings.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.deuce.codings.store.reads.ErrorRates;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.constraint.Automaton;
import dev.deuce.core.constraint.Constraint;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RawReadsTest {
    private static final Constraint RUNS = Constraint.named("dna:run=3");
    private static final Stored CODE = Stored.under(RUNS);
    private static final Flanks FLANKS = Flanks.of(RUNS, "ACACGACGCTCTTCCGATCT", "AGATCGGAAGAGCACACGTCT");
    private static final ReadOptions FLANKED = ReadOptions.DEFAULT.withFlanks(FLANKS);
    private static final byte[] FILE = Stored.randomFile(3000, 1);

    /** {@code -Ddeuce.seeds=10} checks the claim of 9 in 10, which takes a quarter of an hour. */
    @ParameterizedTest
    @Tag("slow")
    @CsvSource({
        "1.5, 7.5,  6,  30, 0.22", "1.5, 7.5,  6,  5, 0.12", "1.5, 7.5,  6, 2, 0.04",
        "1.0, 28.9, 17, 2,  0.10", "1.0, 28.9, 17, 1, 0.04", "0.5, 55.5, 27, 1, 0.10"
    })
    void theBenchmarksFileIsRestored(double density, double repair, double redundancy, int coverage, double errors)
            throws IOException {
        int seeds = Integer.getInteger("deuce.seeds", 1);
        int restored = 0;
        for (int seed = 1; seed <= seeds; seed++) {
            byte[] file = Stored.randomFile(19_456, seed);
            List<String> strands = CODE.blocks(file, 150, redundancy, repair);
            Pool pool = CODE.pool(
                    Lab.inTheBenchmarksMix(errors, seed).reads(strands, coverage),
                    ReadOptions.DEFAULT.withBlocks(150, repair));

            assertThat(8.0 * file.length / (150 * strands.size())).isGreaterThanOrEqualTo(density);
            if (pool.files().stream().anyMatch(Pool.Entry::restorable)) {
                assertThat(Stored.only(pool)).isEqualTo(file);
                restored++;
            }
        }
        assertThat(restored).isGreaterThanOrEqualTo(seeds - seeds / 10);
    }

    @Test
    @Tag("slow")
    void theDefaultsBearUnevenCoverageAndTheRatesAreEstimated() throws IOException {
        byte[] file = Stored.randomFile(19_456, 1);
        List<String> reads = Lab.inEqualParts(0.06, 1).reads(flanked(file), 10, 0.5, 0.02);

        Pool pool = CODE.pool(reads, FLANKED);

        assertThat(Stored.only(pool)).isEqualTo(file);
        assertThat(pool.report().reads()).isEqualTo(reads.size());
        ErrorRates rates = pool.report().errorRates().orElseThrow();
        assertThat(List.of(rates.sub(), rates.del(), rates.ins()))
                .allSatisfy(rate -> assertThat(rate).isBetween(0.018, 0.022));
    }

    @Test
    void flawlessReadsCountTowardsTheRates() throws IOException {
        Pool pool = CODE.pool(Lab.inTheBenchmarksMix(0.004, 1).reads(CODE.blocks(FILE, 150, 15), 20));

        assertThat(pool.report().flawless()).isGreaterThan(pool.report().reads() / 2);
        assertThat(pool.report().errorRates().orElseThrow().total()).isBetween(0.0035, 0.0045);
    }

    @Test
    void readsMayRunThroughBeTrimmedHoldUnknownBasesOrBeForeign() throws IOException {
        Lab lab = Lab.inEqualParts(0.03, 2);
        List<String> reads = new ArrayList<>();
        for (String read : lab.reads(flanked(FILE), 6)) {
            int place = lab.random().nextInt(read.length());
            String delivered = read.substring(0, place) + "N" + read.substring(place + 1);
            reads.add(
                    switch (lab.random().nextInt(4)) {
                        case 0 -> lab.junk(30) + delivered + lab.junk(30);
                        case 1 -> delivered.substring(20) + "G".repeat(40);
                        case 2 ->
                            delivered.substring(
                                    0, delivered.length() - lab.random().nextInt(60));
                        default ->
                            delivered.substring(
                                    lab.random().nextInt(30),
                                    delivered.length() - lab.random().nextInt(30));
                    });
            reads.add(lab.junk(190));
        }

        assertThat(Stored.only(CODE.pool(reads, FLANKED))).isEqualTo(FILE);
    }

    @Test
    @Tag("slow")
    void noReadNeedCoverItsWholeStrand() throws IOException {
        List<String> reads = Lab.inEqualParts(0.02, 3).reads(CODE.blocks(FILE, 150, 15), 12);
        reads.replaceAll(read -> read.substring(0, 125));

        assertThat(CODE.file(reads)).isEqualTo(FILE);
    }

    @Test
    void spacersThatAnotherProgramLeftAreFound() throws IOException {
        List<String> trimmed = flanked(FILE).stream()
                .map(strand -> strand.substring(20, strand.length() - 21))
                .toList();

        assertThat(CODE.file(Lab.inEqualParts(0.03, 4).reads(trimmed, 5))).isEqualTo(FILE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dna:run=3,window=10,gc=40-60 | ACGT | 60   | 0  | 0.06
            dna:run=3,window=50,gc=40-60 | ACGT | 1000 | 20 | 0.06
            rll:d=1,k=7                  | 01   | 400  | 5  | 0.015
            """)
    @Tag("slow")
    void anyConstraintLengthAndRepairAreFoundWithoutAHint(
            String spec, String alphabet, int length, int repair, double errors) throws IOException {
        Stored code = alphabet.equals("ACGT")
                ? Stored.under(Constraint.named(spec))
                : new Stored(StorageCode.of(Automaton.of(Channels.named(spec))));
        Lab lab = new Lab(alphabet, errors / 3, errors / 3, errors / 3, new Random(5));

        assertThat(code.file(lab.reads(code.blocks(FILE, length, 15, repair), 10)))
                .isEqualTo(FILE);
    }

    @Test
    void aTinyFileIsFoundWithoutAFlawlessRead() throws IOException {
        byte[] file = {42};

        assertThat(CODE.file(Lab.inEqualParts(0.09, 6).reads(CODE.blocks(file, 150, 0), 10)))
                .isEqualTo(file);
    }

    @Test
    void twoFilesThatDifferInOneByteAreBothRestored() throws IOException {
        byte[] other = FILE.clone();
        other[1500]++;
        List<String> strands = new ArrayList<>(CODE.blocks(FILE, 150, 15));
        strands.addAll(CODE.blocks(other, 150, 15));

        Pool pool = CODE.pool(Lab.inEqualParts(0.06, 7).reads(strands, 6));

        List<byte[]> restored = new ArrayList<>();
        for (Pool.Entry entry : pool.files()) {
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            pool.restore(entry.id(), file);
            restored.add(file.toByteArray());
        }
        assertThat(restored).containsExactlyInAnyOrder(FILE, other);
    }

    @Test
    void aNoisyFileIsNotOverlookedBesideAFlawlessOne() throws IOException {
        List<String> reads = Lab.inEqualParts(0.06, 8).reads(CODE.blocks(new byte[100], 110, 15, 0), 8);
        reads.addAll(CODE.blocks(FILE, 150, 15));

        assertThat(CODE.pool(reads).files()).map(Pool.Entry::restorable).containsExactly(true, true);
    }

    @Test
    @Tag("slow")
    void theResultDoesNotDependOnTheCores() throws Exception {
        List<String> reads = Lab.inTheBenchmarksMix(0.08, 9).reads(CODE.blocks(FILE, 150, 15), 5, 0.3, 0);
        List<Decoded> results = new ArrayList<>();
        for (int cores : new int[] {1, 5}) {
            ForkJoinPool threads = new ForkJoinPool(cores);
            results.add(threads.submit(() -> {
                        try {
                            return CODE.decode(reads, OutputStream.nullOutputStream());
                        } catch (RestoreException failure) {
                            return failure.found();
                        }
                    })
                    .get());
            threads.shutdown();
        }

        assertThat(results.get(0).reads().rebuilt()).isGreaterThan(50);
        assertThat(results.get(0)).isEqualTo(results.get(1));
    }

    @ParameterizedTest
    @Tag("slow")
    @ValueSource(doubles = {0.02, 0.06, 0.12, 0.25, 0.5})
    void pastTheLimitThereIsNoFileRatherThanAWrongOne(double errors) throws IOException {
        Pool pool = CODE.pool(
                Lab.inEqualParts(errors, 10).reads(CODE.blocks(FILE, 150, 15), 1),
                ReadOptions.DEFAULT.withBlocks(150, 5));

        assertThat(failure(pool)).contains("Likely cause", "more deeply");
    }

    @Test
    @Tag("slow")
    void readsOfAnotherPoolGiveNoFile() throws IOException {
        List<String> reads = Lab.inEqualParts(0.03, 11).reads(Stored.DNA.blocks(FILE, 150, 15), 8);

        assertThat(failure(CODE.pool(reads))).contains("no file was found", "the reads agree", "another constraint");
    }

    @Test
    @Tag("slow")
    void aFailureNamesFlanksThatWereNotGiven() throws IOException {
        List<String> reads = Lab.inEqualParts(0.03, 12).reads(flanked(FILE), 8);

        assertThat(failure(CODE.pool(reads)))
                .contains("Reads: " + reads.size(), "--flanks")
                .containsPattern("GCTCTTCCGATC|GATCGGAAGAGC");
    }

    @Test
    void aFailureCountsWhatLacks() throws IOException {
        List<String> strands = CODE.blocks(FILE, 150, 15);
        List<String> reads = Lab.inEqualParts(0.06, 13).reads(strands.subList(0, 90), 8);

        assertThat(strands).hasSize(101 + 16);
        assertThat(failure(CODE.pool(reads)))
                .contains("27 are missing", "11 more than", "Reads: 720", "% dropped", "too many strands have no read");
    }

    @Test
    @Tag("slow")
    void manyCopiesAndRunsOfOneBaseHideNothing() throws IOException {
        Lab lab = Lab.inEqualParts(0.06, 14);
        List<String> reads = lab.reads(CODE.blocks(FILE, 150, 15), 6);
        reads.addAll(Collections.nCopies(10_000, reads.get(0)));
        reads.addAll(lab.reads(List.of("G".repeat(150), lab.junk(150)), 5000));

        assertThat(CODE.file(reads)).isEqualTo(FILE);
    }

    @Test
    void clusteringAndSearchWorkByThemselves() throws IOException {
        List<String> strands = CODE.blocks(FILE, 150, 15);
        StrandSearch search = new StrandSearch(CODE.code(), 150, 5, ErrorRates.of(0.05));

        List<List<String>> clusters = new ReadClusterer(CODE.code())
                .cluster(Lab.inTheBenchmarksMix(0.1, 15).reads(strands, 12));

        assertThat(clusters).hasSameSizeAs(strands).allMatch(cluster -> cluster.size() == 12);
        assertThat(clusters.stream()
                        .flatMap(reads -> Stream.of(
                                reads,
                                reads.stream().map(Lab::reverseComplement).toList()))
                        .flatMap(reads -> search.candidates(reads, 16).stream().limit(2)))
                .containsAll(strands);
    }

    private static List<String> flanked(byte[] file) throws IOException {
        return CODE.blocks(file, 150, 15).stream().map(FLANKS::around).toList();
    }

    private static String failure(Pool pool) {
        return catchThrowableOfType(RestoreException.class, () -> Stored.only(pool))
                .getMessage();
    }
}
