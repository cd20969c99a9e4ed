package dev.deuce.codings.store.recovery;

import dev.deuce.codings.store.cluster.ReadAlphabet;
import dev.deuce.codings.store.format.BlockPrefix;
import dev.deuce.codings.store.reads.ErrorRates;
import dev.deuce.codings.store.search.Beam;
import dev.deuce.codings.store.search.ReadModel;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Searches clusters for blocks of one shape, with a beam of one width. Many threads may use it, while no file is added. */
final class StrandFinder {
    static final int NARROWEST = 8;
    static final int WIDENING = 8;
    static final int WIDEST = NARROWEST * WIDENING * WIDENING * WIDENING * WIDENING;

    private static final int MOST_READS = 48;

    /** Bounds the time and memory of one search, for which long strands and large clusters get a narrower beam. */
    private static final long MOST_WORK = 1L << 29;

    /** A wrong result passes the check of a given file once in 2^24, so with this many a search is wrong once in a thousand. */
    private static final int MOST_CHECKS = 1 << 14;

    /** So many of the best results of a search that failed may vote for a file that is not known yet. */
    private static final int GUESSES = 3;

    /** What a search steers by, apart from the constraint. */
    record Shape(Placement placement, int repairBits) {}

    /**
     * What a search has found.
     *
     * @param orientation the way round in which it found the block, or came closest
     * @param guesses its best results, if it found no block
     */
    record Attempt(@Nullable Solution solution, int orientation, double evidence, List<Reading> guesses, long work) {}

    /** The block of a cluster. */
    record Solution(Reading block, String strand) {}

    final Shape shape;
    private final Setting setting;
    private final KnownFiles files;
    private final int width;
    private final int mostReads;
    private final BlockPrefix.Rules rules;
    private final ReadModel model;

    StrandFinder(Setting setting, KnownFiles files, Shape shape, ErrorRates rates, int width) {
        this.setting = setting;
        this.files = files;
        this.shape = shape;
        this.width = width;
        int length = shape.placement.length();
        rules = new BlockPrefix.Rules(setting.tables().get(shape.placement.table()), length, shape.repairBits);
        // The first try is for the many easy clusters, so it saves on reads and on the band.
        mostReads = width == NARROWEST ? Math.min(MOST_READS, 4 + (int) (80 * rates.total())) : MOST_READS;
        model = new ReadModel(
                length, setting.alphabet().size(), rates, false, width == NARROWEST ? 2 : ReadModel.AMPLE_DEVIATIONS);
    }

    /** Returns the most work that an attempt can take. */
    long mostWork(Cluster cluster) {
        long stepWork = Beam.stepWork(model, reads(cluster, 0));
        return setting.alphabet().orientations() * Math.min(MOST_WORK, width * stepWork * shape.placement.length());
    }

    Attempt attempt(Cluster cluster) {
        ReadAlphabet alphabet = setting.alphabet();
        int length = shape.placement.length();
        List<Reading> guesses = new ArrayList<>();
        int likelier = cluster.likelierOrientation;
        double evidence = Double.NEGATIVE_INFINITY;
        long work = 0;
        for (int turn = 0; turn < alphabet.orientations(); turn++) {
            int orientation = cluster.likelierOrientation ^ turn;
            List<byte[]> reads = reads(cluster, orientation);
            long affordable = MOST_WORK / ((long) Beam.stepWork(model, reads) * length);
            if (reads.isEmpty() || affordable * WIDENING <= width) {
                break;
            }
            Beam beam = new Beam(rules, model, reads, (int) Math.min(width, affordable)).growTo(length);
            work += beam.work();
            int rank = 0;
            for (byte[] result : beam.best(Math.max(NARROWEST, MOST_CHECKS / Math.max(1, files.count())))) {
                String strand = alphabet.spell(result);
                Reading block = Reading.of(
                        strand, shape.placement, setting, files, rank++ < GUESSES ? guesses : new ArrayList<>(2));
                if (block != null) {
                    return new Attempt(new Solution(block, strand), orientation, beam.evidence(), List.of(), work);
                }
            }
            likelier = beam.evidence() > evidence ? orientation : likelier;
            evidence = Math.max(evidence, beam.evidence());
        }
        return new Attempt(null, likelier, evidence, guesses, work);
    }

    private List<byte[]> reads(Cluster cluster, int orientation) {
        return cluster.readsFor(model, shape.placement.margins(), setting.alphabet(), orientation, mostReads);
    }
}
