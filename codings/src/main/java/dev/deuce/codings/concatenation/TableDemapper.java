package dev.deuce.codings.concatenation;

import static dev.deuce.core.internal.Logarithms.log2;

import dev.deuce.codings.trellis.Likelihoods;
import dev.deuce.core.channel.NoisyLink;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The demapper for noise without memory, which applies Bayes' rule to each block. This is the receiver of bit-interleaved coded
 * modulation (Zehavi, 1992), as a table: making it costs the blocks times what can be heard, and using it one look-up. Only
 * rounds in which the blocks differ are listened to, and only as many of those as fit the table.
 */
final class TableDemapper implements Demapper {
    private static final int MOST_OBSERVATIONS = 4096;

    private final Codebook book;
    private final int outputs;
    private final Likelihoods likelihoods;
    private final int[] listened;
    /** For each listened round, the move of each block. */
    private final int[][] played;

    /** The probabilities by observation, digit and value. */
    private final float[] table;

    private final DigitChannel digitChannel;

    TableDemapper(Codebook book, NoisyLink link) {
        this.book = book;
        outputs = link.outputs();
        likelihoods = new Likelihoods(link);
        listened = listened(book, outputs);
        played = IntStream.of(listened)
                .mapToObj(round -> book.blocks().stream()
                        .mapToInt(block -> block.get(round))
                        .toArray())
                .toArray(int[][]::new);
        int observations = (int) StrictMath.pow(outputs, listened.length);
        table = new float[observations * width()];
        Moments moments = new Moments();
        int[] heard = new int[book.rounds()];
        for (int observation = 0; observation < observations; observation++) {
            for (int i = 0, rest = observation; i < listened.length; i++, rest /= outputs) {
                heard[listened[i]] = rest % outputs;
            }
            double[] chances = chancesOfBlocks(heard);
            double[] probabilities = probabilities(chances);
            store(probabilities, table, observation * width());
            moments.add(chances, probabilities);
        }
        digitChannel = moments.perDigit();
    }

    /** Tells whether the link has no memory, and the rounds that fit the table tell all blocks apart. */
    static boolean suits(Codebook book, NoisyLink link) {
        int[] rounds = listened(book, link.outputs());
        return link.states() == 1
                && book.blocks().stream()
                                .map(block -> IntStream.of(rounds)
                                        .mapToObj(block::get)
                                        .toList())
                                .distinct()
                                .count()
                        == book.blocks().size();
    }

    @Override
    public DigitChannel digitChannel() {
        return digitChannel;
    }

    @Override
    public IntConsumer listener(long digits, OuterCode.Decoder decoder) {
        return new Listener(digits, decoder);
    }

    private static int[] listened(Codebook book, int outputs) {
        return IntStream.range(0, book.rounds())
                .filter(round -> book.blocks().stream()
                                .map(block -> block.get(round))
                                .distinct()
                                .count()
                        > 1)
                .limit(IntStream.iterate(
                                outputs, size -> size <= MOST_OBSERVATIONS, size -> size * Math.max(2, outputs))
                        .count())
                .toArray();
    }

    private int width() {
        return book.digits() * book.base();
    }

    private double[] chancesOfBlocks(int[] heard) {
        double[] chances = new double[book.blocks().size()];
        Arrays.fill(chances, 1);
        for (int i = 0; i < listened.length; i++) {
            double[] likelihood = likelihoods.of(heard[listened[i]]);
            for (int block = 0; block < chances.length; block++) {
                chances[block] *= likelihood[played[i][block]];
            }
        }
        return chances;
    }

    private double[] probabilities(double[] chances) {
        int base = book.base();
        double[] probabilities = new double[width()];
        double total = 0;
        for (int block = 0; block < chances.length; block++) {
            total += chances[block];
            for (int from = 0, rest = block; from < probabilities.length; from += base, rest /= base) {
                probabilities[from + rest % base] += chances[block];
            }
        }
        for (int i = 0; i < probabilities.length; i++) {
            probabilities[i] /= total;
        }
        return probabilities;
    }

    private static void store(double[] probabilities, float[] target, int at) {
        for (int i = 0; i < probabilities.length; i++) {
            target[at + i] = (float) Math.max(1e-20, probabilities[i]);
        }
    }

    /** Sums over all pairs of a block and an observation. */
    private final class Moments {
        private double surprises;
        private double squares;
        private double overlap;

        void add(double[] chances, double[] probabilities) {
            int base = book.base();
            double[] ofValue = DoubleStream.of(probabilities)
                    .map(probability -> -log2(probability))
                    .toArray();
            double total = 0;
            for (int block = 0; block < chances.length; block++) {
                double surprise = 0;
                for (int from = 0, rest = block; from < ofValue.length; from += base, rest /= base) {
                    surprise += ofValue[from + rest % base];
                }
                surprises += chances[block] * surprise;
                squares += chances[block] * surprise * surprise;
                total += chances[block];
            }
            for (int truth = 0; truth < probabilities.length; truth++) {
                for (int other = truth - truth % base; other < truth; other++) {
                    overlap += 2 * total * Math.sqrt(probabilities[truth] * probabilities[other]);
                }
            }
        }

        DigitChannel perDigit() {
            int blocks = book.blocks().size();
            double mean = surprises / blocks;
            return new DigitChannel(
                    book.base(),
                    mean / book.digits(),
                    Math.max(0, squares / blocks - mean * mean) / book.digits(),
                    overlap / blocks / book.digits() / (book.base() - 1));
        }
    }

    private final class Listener implements IntConsumer {
        private final OuterCode.Decoder decoder;
        private final int base = book.base();
        private final int width = width();
        /** What an output in each round adds to the index of the block's first probability. */
        private final int[] strides = new int[book.rounds()];

        private final int[] heard = new int[strides.length];
        private long digitsLeft;
        private int round;
        private int index;
        private boolean foreignSignal;

        Listener(long digits, OuterCode.Decoder decoder) {
            this.decoder = decoder;
            digitsLeft = digits;
            for (int i = 0, stride = width; i < listened.length; i++, stride *= outputs) {
                strides[listened[i]] = stride;
            }
        }

        @Override
        public void accept(int output) {
            heard[round] = output;
            index += output * strides[round];
            foreignSignal |= output >= outputs;
            if (++round == strides.length) {
                demap();
            }
        }

        private void demap() {
            float[] source = table;
            if (foreignSignal) {
                source = new float[width];
                index = 0;
                store(probabilities(chancesOfBlocks(heard)), source, 0);
            }
            for (int from = index; from < index + width && digitsLeft > 0; from += base, digitsLeft--) {
                decoder.accept(source, from);
            }
            round = 0;
            index = 0;
            foreignSignal = false;
        }
    }
}
