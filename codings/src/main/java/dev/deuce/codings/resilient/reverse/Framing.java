package dev.deuce.codings.resilient.reverse;

import dev.deuce.codings.concatenation.Codebook;
import dev.deuce.codings.internal.BlockMapper;
import dev.deuce.codings.resilient.ldpc.Dimensions;
import dev.deuce.codings.resilient.ldpc.LdpcCode;
import dev.deuce.codings.resilient.ldpc.ParityCode;
import dev.deuce.core.channel.NoisyLink;
import dev.deuce.core.coding.Bits;
import java.util.function.IntSupplier;

/**
 * How one side sends its message. The message and its check become one walk through the constraint, which is cut into equal frames.
 * The parity of each frame fills whole blocks.
 */
public record Framing(
        int bits, ConstraintCode code, Codebook book, NoisyLink link, Dimensions dimensions, ParityCode parity) {
    /** Builds the parity code. */
    public Framing(int bits, ConstraintCode code, Codebook book, NoisyLink link, Dimensions dimensions) {
        this(bits, code, book, link, dimensions, new ParityCode(dimensions));
    }

    int frameRounds() {
        return dimensions.data() / code.digits();
    }

    /** Returns the rounds of one frame's parity. */
    int parityRounds() {
        return dimensions.checks() / book.digits() * book.rounds();
    }

    IntSupplier walk(Bits message) {
        return code.moves(Bits.join(message, check(message)));
    }

    /** Returns the moves of the parity. They come from a walk of their own, so that no more than a frame is kept. */
    IntSupplier parityMoves(Bits message) {
        IntSupplier walk = walk(message);
        IntSupplier digits = new IntSupplier() {
            private byte[] ofFrame = {};
            private int next;

            @Override
            public int getAsInt() {
                if (next == ofFrame.length) {
                    byte[] frame = new byte[dimensions.data()];
                    for (int round = 0; round < frameRounds(); round++) {
                        code.spell(walk.getAsInt(), frame, round);
                    }
                    ofFrame = parity.parity(frame);
                    next = 0;
                }
                return ofFrame[next++];
            }
        };
        return new BlockMapper(
                book.base(), book.digits(), book.blocks(), digits, (long) dimensions.frames() * dimensions.checks());
    }

    static Bits check(Bits message) {
        return Bits.ofNumber(Integer.toUnsignedLong(LdpcCode.extend(0, message)), LdpcCode.CHECK_BITS);
    }

    String identity() {
        return code.identity() + " " + dimensions.frames() + " " + parity.identity();
    }
}
