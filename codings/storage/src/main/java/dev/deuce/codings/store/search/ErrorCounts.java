package dev.deuce.codings.store.search;

import dev.deuce.codings.store.reads.ErrorRates;
import java.util.stream.Stream;

/**
 * The expected numbers of errors and of steps in reads of known strands, over all alignments. Taking their ratios for the next
 * model is a step of the method of Baum and Welch. The one best alignment would count too few errors where there are many.
 */
public record ErrorCounts(double sub, double del, double ins, double steps) {
    public static final ErrorCounts NONE = new ErrorCounts(0, 0, 0, 0);

    /** Counts in one read, which must {@linkplain ReadModel#fits fit} the model. What lies beyond its ends is no error. */
    public static ErrorCounts of(ReadModel model, byte[] strand, byte[] read) {
        ReadModel.Band band = model.band(read.length);
        byte[] padded = model.padded(read, band);
        // Carrying the counts along with the weights spares the backward pass.
        Paths[] cells = Paths.row(band.width());
        Paths[] next = Paths.row(band.width());
        for (int cell = 0; cell < band.width(); cell++) {
            cells[cell + 1].weight = ReadModel.endWeight(band.first() + cell);
        }
        for (int place = 1; place <= model.length; place++) {
            int shift = model.diagonal[place] - model.diagonal[place - 1];
            int symbol = strand[place - 1];
            double scale = 1
                    / Stream.of(cells).mapToDouble(paths -> paths.weight).max().orElseThrow();
            for (int cell = 0; cell < band.width(); cell++) {
                int last = padded[model.diagonal[place] + cell];
                int known = last == model.symbols ? 0 : 1;
                Paths paths = next[cell + 1].cleared();
                paths.add(cells[cell + shift + 1], scale * model.del, 0, known, 0, known);
                paths.add(
                        cells[cell + shift],
                        scale * model.emissions[symbol][last],
                        last == symbol ? 0 : known,
                        0,
                        0,
                        known);
                paths.add(next[cell], model.ins, 0, 0, known, known);
            }
            Paths[] spare = cells;
            cells = next;
            next = spare;
        }
        Paths all = new Paths();
        for (int cell = 0; cell < band.width(); cell++) {
            int surplus = read.length - (model.diagonal[model.length] + band.first() + cell);
            all.add(cells[cell + 1], ReadModel.endWeight(surplus), 0, 0, 0, 0);
        }
        return new ErrorCounts(
                all.sub / all.weight, all.del / all.weight, all.ins / all.weight, all.steps / all.weight);
    }

    public ErrorCounts plus(ErrorCounts other) {
        return new ErrorCounts(sub + other.sub, del + other.del, ins + other.ins, steps + other.steps);
    }

    /** There must be steps. */
    public ErrorRates rates() {
        double among = Math.max(steps, (sub + del + ins) / ErrorRates.MAX_TOTAL);
        return new ErrorRates(sub / among, del / among, ins / among);
    }

    /** The weight of some alignments, and the sums of their counts times their weights. */
    private static final class Paths {
        double weight;
        double sub;
        double del;
        double ins;
        double steps;

        static Paths[] row(int width) {
            return Stream.generate(Paths::new).limit(width + 3L).toArray(Paths[]::new);
        }

        Paths cleared() {
            weight = 0;
            sub = 0;
            del = 0;
            ins = 0;
            steps = 0;
            return this;
        }

        void add(Paths before, double factor, int changed, int dropped, int inserted, int stepped) {
            weight += factor * before.weight;
            sub += factor * (before.sub + changed * before.weight);
            del += factor * (before.del + dropped * before.weight);
            ins += factor * (before.ins + inserted * before.weight);
            steps += factor * (before.steps + stepped * before.weight);
        }
    }
}
