package dev.deuce.codings.store.recovery;

import dev.deuce.codings.store.cluster.ReadAlphabet;
import dev.deuce.codings.store.format.BlockPrefix;
import dev.deuce.codings.store.search.Beam;
import dev.deuce.codings.store.search.ReadModel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds files of which too few reads are flawless. It searches a sample of clusters without knowing the identity, and lets the best
 * results vote: only the right ones agree. Their blocks then tell the length and the spread parity.
 */
final class FileSurvey {
    private static final int SAMPLE = 32;
    private static final int LEAST_SAMPLE = 8;
    private static final int USUAL_LENGTH = 150;
    private static final int MOST_READS = 24;
    private static final int OPEN_WIDTH = 16;
    private static final int RESULTS_OF_A_LENGTH = 4;

    /** A block may be so many symbols shorter or longer than its typical read, or a sixteenth. */
    private static final int LENGTH_SPREAD = 40;

    /** What is spent on guessing shapes, and four times that if the user has given the length. */
    private static final long GUESS_WORK = 1L << 30;

    /** Reads that were trimmed by another program keep their spacers, which have one symbol under the usual rules. */
    private static final Margins USUAL_SPACERS = new Margins(1, 1);

    private final Setting setting;
    private final KnownFiles files;

    FileSurvey(Setting setting, KnownFiles files) {
        this.setting = setting;
        this.files = files;
    }

    /** For clusters that are good enough without parity. One search with an open end serves all lengths. */
    void tryAnyShape(List<Cluster> clusters) {
        List<Cluster> sample = sample(clusters);
        for (Margins margins :
                setting.flanks().isPresent() ? setting.margins() : List.of(Margins.NONE, USUAL_SPACERS)) {
            for (int table = 0; table < setting.tables().size(); table++) {
                int number = table;
                if (vote(sample.parallelStream()
                        .flatMap(cluster -> ofAnyLength(cluster, number, margins).stream())
                        .toList())) {
                    return;
                }
            }
        }
    }

    /** For poor clusters, which need the parity and therefore the exact length. It tries the likely ones with ever wider beams. */
    void guessShape(List<Cluster> clusters) {
        List<Cluster> sample = sample(clusters);
        int[] lengths =
                sample.stream().mapToInt(Cluster::typicalLength).sorted().toArray();
        int typical = lengths[lengths.length / 2];
        List<StrandFinder.Shape> shapes = likelyShapes(typical);
        long allowed = setting.block().isPresent() ? 4 * GUESS_WORK : GUESS_WORK;
        long work = 0;
        for (int width = StrandFinder.NARROWEST; width <= StrandFinder.WIDEST; width *= StrandFinder.WIDENING) {
            for (StrandFinder.Shape shape : shapes) {
                setting.progress().update("seeking a file", work, allowed);
                StrandFinder finder =
                        new StrandFinder(setting, files, shape, RateEstimate.guess(shape.placement(), typical), width);
                work += sample.stream().mapToLong(finder::mostWork).sum();
                if (work > allowed
                        || vote(sample.parallelStream()
                                .flatMap(cluster -> finder.attempt(cluster).guesses().stream())
                                .toList())) {
                    return;
                }
            }
        }
    }

    /** Takes the largest clusters, and others from all sizes, since the largest may be foreign. */
    private static List<Cluster> sample(List<Cluster> clusters) {
        List<Cluster> bySize = new ArrayList<>(clusters);
        bySize.sort(Comparator.comparingInt(cluster -> -cluster.reads.size()));
        long reads = bySize.stream().mapToLong(cluster -> cluster.reads.size()).sum();
        int length = bySize.isEmpty() ? 1 : bySize.get(bySize.size() / 2).typicalLength();
        int half = Math.max(LEAST_SAMPLE, Math.min(SAMPLE, SAMPLE * 2 * USUAL_LENGTH / length)) / 2;
        List<Cluster> sample = new ArrayList<>();
        long passed = 0;
        for (Cluster cluster : bySize) {
            long before = passed * half / reads;
            passed += cluster.reads.size();
            if (sample.size() < half || bySize.size() <= 2 * half || passed * half / reads > before) {
                sample.add(cluster);
            }
        }
        return sample;
    }

    private List<Reading> ofAnyLength(Cluster cluster, int table, Margins margins) {
        ReadAlphabet alphabet = setting.alphabet();
        int typical = cluster.typicalLength();
        int spread = Math.min(typical / 3, Math.max(LENGTH_SPREAD, typical / 16));
        ReadModel model = new ReadModel(
                typical + spread, alphabet.size(), RateEstimate.MIDDLING, true, ReadModel.AMPLE_DEVIATIONS);
        BlockPrefix.Rules rules = new BlockPrefix.Rules(setting.tables().get(table), typical + spread, 0);
        List<Reading> guesses = new ArrayList<>();
        for (int orientation = 0; orientation < alphabet.orientations(); orientation++) {
            Beam beam = new Beam(
                    rules, model, cluster.readsFor(model, margins, alphabet, orientation, MOST_READS), OPEN_WIDTH);
            for (int length = typical - spread; length <= typical + spread; length++) {
                for (byte[] result : beam.growTo(length).best(RESULTS_OF_A_LENGTH)) {
                    Reading.of(alphabet.spell(result), new Placement(table, length, margins), setting, files, guesses);
                }
            }
        }
        return guesses;
    }

    /** Reads lose more symbols than they gain, so a block is rarely shorter than its typical read. */
    private List<StrandFinder.Shape> likelyShapes(int typical) {
        List<StrandFinder.Shape> shapes = new ArrayList<>();
        for (Margins margins : setting.margins()) {
            int between = typical - margins.before() - margins.after();
            IntStream lengths = setting.block().isPresent()
                    ? setting.block().stream()
                    : IntStream.of(
                            USUAL_LENGTH, between, between + 1, between + 2, between - 1, between + 3, between + 4);
            for (int length : lengths.distinct()
                    .filter(near -> near > 0 && Math.abs(near - between) <= near / 3)
                    .toArray()) {
                int repairBits =
                        setting.expectedRepairBits(setting.tables().get(0).bitsIn(length));
                shapes.add(new StrandFinder.Shape(new Placement(0, length, margins), repairBits));
                for (int table = 0;
                        table < setting.tables().size() && !(setting.repairGiven() && repairBits > 0);
                        table++) {
                    shapes.add(new StrandFinder.Shape(new Placement(table, length, margins), 0));
                }
            }
        }
        return shapes.stream().distinct().toList();
    }

    /** Tells whether a file has become known. */
    private boolean vote(List<Reading> guesses) {
        int known = files.count();
        FileVote vote = new FileVote(setting, Integer.MAX_VALUE);
        guesses.forEach(guess -> files.vote(vote, guess));
        vote.tinyFiles().forEach(files::addRebuilt);
        return files.count() > known;
    }
}
