package dev.deuce.codings.resilient.ldpc;

import dev.deuce.codings.concatenation.DigitChannel;
import dev.deuce.codings.concatenation.OuterCode;
import dev.deuce.core.coding.Bits;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntSupplier;

/** A simulated channel for digits, with its exact figures. */
interface BlockChannel {
    DigitChannel figures();

    /** Sends a codeword's digits to a decoder. */
    void send(IntSupplier digits, long length, OuterCode.Decoder decoder, SplittableRandom random);

    default Optional<Bits> transmit(OuterCode code, Bits message, SplittableRandom random) {
        OuterCode.Decoder decoder = code.decoder();
        send(code.encode(message), code.length(), decoder, random);
        return decoder.message();
    }

    /** Each digit is sent twice, and each copy turns into another value with some probability. */
    final class TwoCopies implements BlockChannel {
        private final int base;
        private final double noise;
        private final float[] posteriors;

        TwoCopies(int base, double noise) {
            this.base = base;
            this.noise = noise;
            posteriors = new float[base * base * base];
            for (int heard = 0; heard < base * base; heard++) {
                double total = 0;
                for (int value = 0; value < base; value++) {
                    total += likelihood(heard, value);
                }
                for (int value = 0; value < base; value++) {
                    posteriors[heard * base + value] =
                            (float) ((likelihood(heard, value) + 1e-30) / (total + base * 1e-30));
                }
            }
        }

        private double likelihood(int heard, int value) {
            double wrong = noise / (base - 1);
            return (heard / base == value ? 1 - noise : wrong) * (heard % base == value ? 1 - noise : wrong);
        }

        @Override
        public DigitChannel figures() {
            double mean = 0;
            double square = 0;
            double bhattacharyya = 0;
            for (int heard = 0; heard < base * base; heard++) {
                double surprise = -Math.log(posteriors[heard * base]) / Math.log(2);
                mean += likelihood(heard, 0) * surprise;
                square += likelihood(heard, 0) * surprise * surprise;
                bhattacharyya += Math.sqrt(likelihood(heard, 0) * likelihood(heard, 1));
            }
            return new DigitChannel(base, mean, square - mean * mean, bhattacharyya);
        }

        @Override
        public void send(IntSupplier digits, long length, OuterCode.Decoder decoder, SplittableRandom random) {
            for (long i = 0; i < length; i++) {
                int digit = digits.getAsInt();
                decoder.accept(posteriors, (hear(digit, random) * base + hear(digit, random)) * base);
            }
        }

        private int hear(int digit, SplittableRandom random) {
            return random.nextDouble() < noise ? (digit + 1 + random.nextInt(base - 1)) % base : digit;
        }
    }

    /** Bits come in blocks. A block that is hit turns into random bits, and the receiver knows only the error rate. */
    record Bursts(int block, double errorRate) implements BlockChannel {
        @Override
        public DigitChannel figures() {
            double right = -Math.log(1 - errorRate) / Math.log(2);
            double extra = -Math.log(errorRate) / Math.log(2) - right;
            double errorsSquared = 2 * errorRate * block * (block + 1) / 4;
            double variance = (errorsSquared - Math.pow(block * errorRate, 2)) * extra * extra / block;
            return new DigitChannel(2, right + errorRate * extra, variance, 2 * Math.sqrt(errorRate * (1 - errorRate)));
        }

        @Override
        public void send(IntSupplier digits, long length, OuterCode.Decoder decoder, SplittableRandom random) {
            float[] posteriors = {(float) (1 - errorRate), (float) errorRate, (float) (1 - errorRate)};
            boolean hit = false;
            for (long i = 0; i < length; i++) {
                if (i % block == 0) {
                    hit = random.nextDouble() < 2 * errorRate;
                }
                int digit = digits.getAsInt();
                decoder.accept(posteriors, hit ? random.nextInt(2) : digit);
            }
        }
    }
}
