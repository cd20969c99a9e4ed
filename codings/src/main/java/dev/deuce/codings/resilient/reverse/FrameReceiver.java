package dev.deuce.codings.resilient.reverse;

import dev.deuce.codings.concatenation.Codebook;
import dev.deuce.codings.interval.TableReceiver;
import dev.deuce.codings.resilient.ldpc.LdpcCode;
import dev.deuce.codings.trellis.ForwardBackward;
import dev.deuce.codings.trellis.Trellis;
import dev.deuce.core.coding.Bits;
import java.util.Arrays;
import java.util.Optional;

/** Keeps the parity as it was heard, decodes each frame as it ends, and reads the message from the corrected moves. */
final class FrameReceiver {
    private final Framing framing;
    private final ConstraintCode code;
    private final ForwardBackward ofFrame;
    private final ForwardBackward ofParity;
    private final TableReceiver reader;
    private final byte[][] parity;
    private final byte[] heard;
    private long parityHeard;
    private int round;
    private int frame;
    private int state;
    private boolean failed;

    FrameReceiver(Framing framing) {
        this.framing = framing;
        code = framing.code();
        Codebook book = framing.book();
        ofFrame = new ForwardBackward(code.trellis(), framing.link());
        ofParity = new ForwardBackward(Trellis.ofBlocks(book.base(), book.digits(), book.blocks()), framing.link());
        reader = newReader();
        parity = new byte[framing.dimensions().frames()][framing.parityRounds()];
        heard = new byte[framing.frameRounds()];
    }

    /** Takes a round of the blocks, and ignores those after the parity. */
    void hearParity(int output) {
        int rounds = parity[0].length;
        if (parityHeard < (long) parity.length * rounds) {
            parity[(int) (parityHeard / rounds)][(int) (parityHeard++ % rounds)] = (byte) output;
        }
    }

    /** Takes a round of the walk. After a frame that fails the state is unknown, and so all later ones are ignored. */
    void hearWalk(int output) {
        if (frame < parity.length && !failed) {
            heard[round++] = (byte) output;
            if (round == heard.length) {
                decodeFrame();
                round = 0;
                frame++;
            }
        }
    }

    Optional<Bits> message() {
        return checked(reader);
    }

    /** It is right up to about the first wrong move. */
    Bits bestGuess() {
        return reader.message().slice(0, framing.bits());
    }

    private void decodeFrame() {
        int parityAt = framing.dimensions().data() * code.base;
        char[] moves = moves(framing.parity()
                .decode(
                        (told, chances) -> {
                            ofFrame.detect(heard, state, told, chances, 0);
                            ofParity.detect(parity[frame], 0, told, chances, parityAt);
                        },
                        this::isPlausible));
        for (char move : moves) {
            state = code.automaton.next(state, move);
        }
        reader.receive(moves, 0, moves.length);
        failed = moves.length < heard.length;
    }

    /** A frame must be a walk through the constraint. One that is the whole message must also pass its check. */
    private boolean isPlausible(byte[] digits) {
        char[] moves = moves(digits);
        if (moves.length < heard.length || parity.length > 1) {
            return moves.length == heard.length;
        }
        TableReceiver trial = newReader();
        trial.receive(moves, 0, moves.length);
        return checked(trial).isPresent();
    }

    /** Returns the moves that a frame's digits name, as far as the constraint allows them. */
    private char[] moves(byte[] digits) {
        char[] moves = new char[heard.length];
        int count = 0;
        for (int move, at = state;
                count < moves.length && (move = code.move(digits, count)) >= 0 && code.chance(at, move) > 0;
                count++) {
            moves[count] = (char) move;
            at = code.automaton.next(at, move);
        }
        return Arrays.copyOf(moves, count);
    }

    private TableReceiver newReader() {
        return new TableReceiver(code.table.partitions(), framing.bits() + LdpcCode.CHECK_BITS);
    }

    private Optional<Bits> checked(TableReceiver whole) {
        Bits read = whole.message();
        Bits message = read.slice(0, framing.bits());
        return whole.finished() && read.slice(framing.bits(), read.length()).equals(Framing.check(message))
                ? Optional.of(message)
                : Optional.empty();
    }
}
