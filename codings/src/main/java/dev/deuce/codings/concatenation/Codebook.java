package dev.deuce.codings.concatenation;

import dev.deuce.core.channel.NoisyLink;
import java.util.List;
import java.util.Set;

/**
 * The blocks of moves among which one side chooses. Block number {@code i} stands for the digits of {@code i}, the least
 * significant first. A side that sends nothing has a single block.
 *
 * @param base the number of values of a digit
 * @param blocks different sequences of moves, all of one length; their number is a power of the base
 */
public record Codebook(int base, List<List<Integer>> blocks) {
    /**
     * Copies the blocks.
     *
     * @throws IllegalArgumentException if they repeat, differ in length, or their number is no power of the base
     */
    public Codebook {
        blocks = blocks.stream().map(List::copyOf).toList();
        if (base < 2 || blocks.size() != Math.pow(base, digits(base, blocks.size()))) {
            throw new IllegalArgumentException(blocks.size() + " blocks are no whole number of digits of base " + base);
        }
        if (Set.copyOf(blocks).size() < blocks.size()
                || blocks.stream().map(List::size).distinct().count() > 1) {
            throw new IllegalArgumentException("the blocks of a codebook must be different and of one length");
        }
    }

    /** Returns the codebook of a side that always plays the same moves. */
    public static Codebook silent(List<Integer> moves) {
        return new Codebook(2, List.of(moves));
    }

    /** Returns the digits that a block carries. */
    public int digits() {
        return digits(base, blocks.size());
    }

    /** Returns the rounds of a block. */
    public int rounds() {
        return blocks.get(0).size();
    }

    /**
     * Returns what the peer learns of each digit. The codebook must carry one. The figures are exact for short blocks under
     * noise without memory, and are otherwise simulated from a fixed seed.
     */
    public DigitChannel through(NoisyLink link) {
        return Demapper.of(this, link).digitChannel();
    }

    private static int digits(int base, int blocks) {
        int digits = 0;
        for (int rest = blocks; rest >= base; rest /= base) {
            digits++;
        }
        return digits;
    }
}
