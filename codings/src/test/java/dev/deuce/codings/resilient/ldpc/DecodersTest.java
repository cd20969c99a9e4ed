package dev.deuce.codings.resilient.ldpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deuce.codings.concatenation.OuterCode;
import dev.deuce.core.coding.Bits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The encoder and the decoders against the definitions and brute force. */
class DecodersTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5, 7})
    void codewordsSatisfyEveryCheck(int base) {
        Random random = new Random(base);
        for (int bits : new int[] {33, 100, 3000}) {
            FrameCode code = new FrameCode(Dimensions.of(bits, new BlockChannel.TwoCopies(base, 0.1).figures())
                    .orElseThrow());
            byte[] word = new byte[code.matrix.columns];
            new Radix(bits, base).write(Bits.generate(bits, random::nextLong), word);
            code.complete(word);
            assertThat(syndrome(code.matrix, word)).containsOnly(0);
            word[random.nextInt(word.length)]++;
            assertThat(Arrays.stream(syndrome(code.matrix, word)).sum()).isPositive();
        }
    }

    /** Two checks that share one digit form a tree, on which belief propagation is exact after two iterations. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5, 7})
    void beliefsOnATreeAreTheExactPosteriors(int base) {
        Random random = new Random(base);
        for (int trial = 0; trial < 5; trial++) {
            byte[] values = new byte[6];
            for (int i = 0; i < values.length; i++) {
                values[i] = (byte) (1 + random.nextInt(base - 1));
            }
            SparseMatrix matrix =
                    new SparseMatrix(base, 2, new int[] {0, 1, 2, 4, 5, 6}, new int[] {0, 0, 0, 1, 1, 1}, values);
            int[] sums = {random.nextInt(base), random.nextInt(base)};
            float[] priors = priors(matrix, random);
            double[] exact = new double[priors.length];
            for (byte[] word : solutions(matrix, sums)) {
                for (int digit = 0; digit < word.length; digit++) {
                    exact[digit * base + word[digit]] += probability(word, priors);
                }
            }
            BeliefPropagation decoder =
                    new BeliefPropagation(matrix.transpose(), new byte[] {(byte) sums[0], (byte) sums[1]}, priors);
            decoder.run(1);
            decoder.run(1);
            float[] logs = new float[priors.length];
            decoder.addLogBeliefs(logs);
            for (int i = 0; i < logs.length; i++) {
                int zero = i - i % base;
                assertThat(Math.log(decoder.belief(i) / decoder.belief(zero)))
                        .isCloseTo(Math.log(exact[i] / exact[zero]), within(1e-3));
                assertThat((double) logs[i]).isCloseTo(Math.log(decoder.belief(i)) / Math.log(2), within(0.1));
            }
        }
    }

    /** The search is not exhaustive: in base 5 it tries only a part of the 125 codewords. */
    @ParameterizedTest
    @CsvSource({"2, 50", "3, 50", "5, 45"})
    void orderedStatisticsFindsTheLikeliestCodewordOfATinyCode(int base, int leastOfFifty) {
        Random random = new Random(base);
        SparseMatrix matrix = MatrixBuilder.build(base, 4, new int[] {2, 2, 3}, random);
        List<byte[]> codewords = solutions(matrix, new int[4]);
        int agreed = 0;
        for (int trial = 0; trial < 50; trial++) {
            float[] priors = priors(matrix, random);
            float[] scores = new float[priors.length];
            IntStream.range(0, scores.length).forEach(i -> scores[i] = (float) Math.log(priors[i]));
            List<byte[]> found = OrderedStatistics.decode(matrix, priors, scores, 36, 4, Double.POSITIVE_INFINITY)
                    .toList();
            Comparator<byte[]> likelier = Comparator.comparingDouble(word -> -probability(word, priors));
            assertThat(found).hasSize(4).isSortedAccordingTo(likelier);
            assertThat(found)
                    .allSatisfy(word -> assertThat(syndrome(matrix, word)).containsOnly(0));
            agreed +=
                    Arrays.equals(found.get(0), codewords.stream().min(likelier).orElseThrow()) ? 1 : 0;
        }
        assertThat(agreed).isGreaterThanOrEqualTo(leastOfFifty);
    }

    /** The chance of a wrong message is in proportion to this number. */
    @Test
    void aFrameOffersABoundedNumberOfCandidates() {
        Random random = new Random(1);
        FrameCode code = new FrameCode(
                Dimensions.of(40, new BlockChannel.Bursts(1, 0.01).figures()).orElseThrow());
        FrameDecoder decoder = new FrameDecoder(code, 1);
        int most = 0;
        for (int trial = 0; trial < 20; trial++) {
            // Garbage that looks reliable, so that every method is tried.
            for (int digit = 0; digit < code.matrix.columns; digit++) {
                decoder.accept(new float[] {0.99f, 0.01f, 0.99f}, random.nextInt(2));
            }
            List<byte[]> offered = new ArrayList<>();
            assertThat(decoder.decode(word -> {
                        offered.add(word);
                        return Optional.empty();
                    }))
                    .isEmpty();
            most = Math.max(most, offered.size());
        }
        assertThat(most).isBetween(1, 66);
    }

    @Test
    void aFrameThatSaysNothingIsGivenUpAtOnce() {
        FrameCode code = new FrameCode(
                Dimensions.of(40, new BlockChannel.Bursts(1, 0.01).figures()).orElseThrow());
        FrameDecoder decoder = new FrameDecoder(code, 1);
        Random random = new Random(1);
        for (int digit = 0; digit < code.matrix.columns; digit++) {
            decoder.accept(new float[] {0.51f, 0.49f, 0.51f}, random.nextInt(2));
        }
        assertThat(decoder.decode(any -> Optional.of(Bits.zeros(0)))).isEmpty();
    }

    private static float[] priors(SparseMatrix matrix, Random random) {
        float[] priors = new float[matrix.columns * matrix.base];
        for (int from = 0; from < priors.length; from += matrix.base) {
            double[] weights =
                    random.doubles(matrix.base).map(x -> Math.exp(4 * x)).toArray();
            for (int value = 0; value < matrix.base; value++) {
                priors[from + value] =
                        (float) (weights[value] / Arrays.stream(weights).sum());
            }
        }
        return priors;
    }

    private static double probability(byte[] word, float[] priors) {
        double product = 1;
        for (int digit = 0; digit < word.length; digit++) {
            product *= priors[digit * (priors.length / word.length) + word[digit]];
        }
        return product;
    }

    private static List<byte[]> solutions(SparseMatrix matrix, int[] sums) {
        List<byte[]> solutions = new ArrayList<>();
        for (int number = 0; number < Math.pow(matrix.base, matrix.columns); number++) {
            byte[] word = new byte[matrix.columns];
            for (int digit = 0, rest = number; digit < word.length; digit++, rest /= matrix.base) {
                word[digit] = (byte) (rest % matrix.base);
            }
            if (Arrays.equals(syndrome(matrix, word), sums)) {
                solutions.add(word);
            }
        }
        return solutions;
    }

    private static int[] syndrome(SparseMatrix matrix, byte[] word) {
        int[] sums = new int[matrix.rows];
        for (int column = 0; column < matrix.columns; column++) {
            for (int entry = matrix.start[column]; entry < matrix.start[column + 1]; entry++) {
                sums[matrix.row[entry]] = (sums[matrix.row[entry]] + matrix.value[entry] * word[column]) % matrix.base;
            }
        }
        return sums;
    }

    /** Each wrong frame that passes makes a doomed message cost another full search. */
    @Test
    void aFrameWithoutACheckIsRatherGivenUpThanDecodedToAChanceCodeword() {
        FrameCode code = new FrameCode(Dimensions.of(3000, new BlockChannel.TwoCopies(3, 0.01).figures())
                .orElseThrow());
        FrameDecoder decoder = new FrameDecoder(code, 2);
        OuterCode.Decoder feeding = new OuterCode.Decoder() {
            @Override
            public void accept(float[] probabilities, int from) {
                decoder.accept(probabilities, from);
            }

            @Override
            public Optional<Bits> message() {
                return decoder.decode(
                        word -> Optional.of(Bits.zeros(Arrays.equals(word, new byte[word.length]) ? 0 : 1)));
            }
        };
        SplittableRandom random = new SplittableRandom(1);
        List<Optional<Bits>> outcomes = new ArrayList<>();
        for (int trial = 0; trial < 30; trial++) {
            new BlockChannel.TwoCopies(3, 0.021).send(() -> 0, code.matrix.columns, feeding, random);
            outcomes.add(feeding.message());
        }

        int givenUp = Collections.frequency(outcomes, Optional.empty());
        assertThat(Collections.frequency(outcomes, Optional.of(Bits.zeros(1))))
                .as("wrong frames")
                .isLessThan(givenUp / 2);
    }
}
