package dev.deuce.codings.subdivision.play;

import dev.deuce.core.coding.Bits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The bits that one side posts in a stage, as far as this side knows them. Both know the chance that each is unknown. */
final class PostedBits {
    /** Longer blocks would waste less on requests, but their unknown bits would stray outside the band of the matrix. */
    private static final int BLOCK = 4096;

    private final BitList values = new BitList();
    private final BitSet unknown = new BitSet();
    private double[] chances = new double[16];

    /**
     * Some of the bits, and the numbers of parities that their receiver can ask for.
     *
     * @param values with zeros for the unknown ones
     * @param fewest the number that the request 0 stands for
     * @param requestBits the width of the request, whose greatest value asks for the bits themselves
     */
    record Block(Bits values, BitSet unknown, int fewest, int requestBits) {
        int plainRequest() {
            return (1 << requestBits) - 1;
        }

        /** Returns how many bits answer a request. If they are as many as the block has, they are its own. */
        int answerTo(int request) {
            return request == plainRequest() ? values.length() : Math.min(values.length(), fewest + request);
        }
    }

    void addKnown(int bit, double chanceUnknown) {
        if (values.length() == chances.length) {
            chances = Arrays.copyOf(chances, 2 * chances.length);
        }
        chances[values.length()] = chanceUnknown;
        values.add(bit);
    }

    void addUnknown(double chanceUnknown) {
        unknown.set(values.length());
        addKnown(0, chanceUnknown);
    }

    /** Cuts the bits into equal blocks. Requests cover at least three standard deviations either way of the unknown bits. */
    List<Block> blocks() {
        Bits all = values.toBits();
        List<Block> blocks = new ArrayList<>();
        int count = (all.length() + BLOCK - 1) / BLOCK;
        for (int number = 0; number < count; number++) {
            int from = (int) (number * (long) all.length() / count);
            int to = (int) ((number + 1L) * all.length() / count);
            double mean = 0;
            double variance = 0;
            for (int i = from; i < to; i++) {
                mean += chances[i];
                variance += chances[i] * (1 - chances[i]);
            }
            int width = Integer.SIZE - Integer.numberOfLeadingZeros((int) (6 * Math.sqrt(Math.max(0, variance)) + 6));
            // A request is not worth making if it costs more than the known bits would.
            int requestBits = to - from - mean > width + 2 ? width : 0;
            blocks.add(new Block(
                    all.slice(from, to),
                    unknown.get(from, to),
                    Math.max(0, (int) mean + 2 - (1 << requestBits) / 2),
                    requestBits));
        }
        return blocks;
    }
}
