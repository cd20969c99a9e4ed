package dev.deuce.bench;

import dev.deuce.codings.store.ReadOptions;
import dev.deuce.codings.store.reads.ErrorRates;
import dev.deuce.simulator.sequencing.Sequencer;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/**
 * Finds the highest error rate, in whole percent, at which a file of 19,456 bytes in strands of 150 bases is restored for 9 of 10
 * seeds. The errors are in the mix 53:45:2, and the decoder is told only the length and the repair.
 */
public final class ReadThresholds {
    private static final int BYTES = 19_456;
    private static final int LENGTH = 150;
    private static final int SEEDS = 10;

    /** The search for the threshold walks up or down from a first rate, since a failure takes long. */
    private record Trial(double repair, double redundancy, int coverage, int firstPercent) {}

    private static final List<Trial> TRIALS = List.of(
            new Trial(7.5, 6, 30, 30),
            new Trial(7.5, 6, 5, 19),
            new Trial(7.5, 6, 2, 6),
            new Trial(28.9, 17, 30, 32),
            new Trial(34.3, 6, 2, 13),
            new Trial(55.5, 27, 30, 33));

    private ReadThresholds() {}

    /** Takes a repair, a redundancy, a coverage and a first rate in percent; without them it runs the manual's table. */
    public static void main(String[] args) throws IOException {
        System.out.println("repair redundancy bits/base reads errors restored");
        for (Trial trial : args.length == 0
                ? TRIALS
                : List.of(new Trial(
                        Double.parseDouble(args[0]),
                        Double.parseDouble(args[1]),
                        Integer.parseInt(args[2]),
                        Integer.parseInt(args[3])))) {
            int percent = trial.firstPercent;
            if (bears(trial, percent)) {
                while (bears(trial, percent + 1)) {
                    percent++;
                }
            } else {
                do {
                    percent--;
                } while (percent > 0 && !bears(trial, percent));
            }
            System.out.println("threshold: " + percent + "%");
        }
    }

    private static boolean bears(Trial trial, int percent) throws IOException {
        int tried = 0;
        int restored = 0;
        double density = 0;
        while (tried < SEEDS && tried - restored < 2) {
            StoredPool pool = new StoredPool(BYTES, ++tried, LENGTH, trial.redundancy, trial.repair);
            density = pool.encoded.bitsPerSymbol();
            Sequencer sequencer = new Sequencer(ErrorRates.of(percent / 100.0), trial.coverage, 0, 0, tried);
            ReadOptions hints = ReadOptions.DEFAULT.withBlocks(LENGTH, trial.repair);
            restored +=
                    pool.restoreFrom(sequencer.sequence(pool.strands, "ACGT").reads(), hints)
                                    .isPresent()
                            ? 1
                            : 0;
        }
        System.out.printf(
                Locale.ROOT,
                "%6.1f %10.0f %9.3f %5d %5d%% %2d of %d%n",
                trial.repair,
                trial.redundancy,
                density,
                trial.coverage,
                percent,
                restored,
                tried);
        return restored >= SEEDS - 1;
    }
}
