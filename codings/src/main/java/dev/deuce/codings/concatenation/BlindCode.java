package dev.deuce.codings.concatenation;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import java.util.BitSet;
import java.util.List;

/**
 * Two codebooks of which every block of A is safe against every block of B. Neither side needs to hear the other, so no
 * noise can make them break the channel's rules.
 *
 * @param a the blocks of A
 * @param b the blocks of B
 */
public record BlindCode(Codebook a, Codebook b) {
    /**
     * Checks that both sides' blocks take the same rounds.
     *
     * @throws IllegalArgumentException if they do not
     */
    public BlindCode {
        if (a.rounds() != b.rounds() || a.rounds() == 0) {
            throw new IllegalArgumentException(
                    "the blocks of A take " + a.rounds() + " rounds and those of B " + b.rounds());
        }
    }

    /** Returns a side's codebook. */
    public Codebook of(Side side) {
        return side == Side.A ? a : b;
    }

    /**
     * Plays every pair of blocks on a channel, from each of some states, and returns the states in which they end.
     *
     * @param repeated whether to take any number of blocks from one on
     * @throws IllegalArgumentException if a pair of moves on the way is forbidden
     */
    public BitSet statesAfter(Channel channel, BitSet before, boolean repeated) {
        BitSet after = verifiedImage(channel, before);
        for (BitSet fresh = after; repeated && !fresh.isEmpty(); after.or(fresh)) {
            fresh = verifiedImage(channel, fresh);
            fresh.andNot(after);
        }
        return after;
    }

    private BitSet verifiedImage(Channel channel, BitSet from) {
        BitSet image = new BitSet();
        from.stream()
                .forEach(first -> a.blocks()
                        .forEach(ofA -> b.blocks().forEach(ofB -> image.set(play(channel, first, ofA, ofB)))));
        return image;
    }

    private static int play(Channel channel, int first, List<Integer> ofA, List<Integer> ofB) {
        int state = first;
        for (int round = 0; round < ofA.size(); round++) {
            state = channel.next(state, ofA.get(round), ofB.get(round));
            if (state == Channel.FORBIDDEN) {
                throw new IllegalArgumentException("the inner code is not safe: from the state '"
                        + channel.states().get(first) + "', the blocks " + ofA + " of A and " + ofB
                        + " of B play a forbidden pair in round " + (round + 1));
            }
        }
        return state;
    }
}
