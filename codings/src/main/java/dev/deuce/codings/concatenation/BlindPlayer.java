package dev.deuce.codings.concatenation;

import dev.deuce.codings.concatenation.PreparedStage.Direction;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.ImpossibleMoveException;
import dev.deuce.core.coding.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Plays the stages of a {@link Concatenation} in turn. What it hears goes to its decoders and never into its moves. */
final class BlindPlayer implements Player {
    private final List<PreparedStage> stages;
    private final Side side;
    private final Bits message;
    private final int peerMoves;
    private final List<OuterCode.Decoder> decoders = new ArrayList<>();
    private int stagesBegun;
    private int bitsSent;
    private boolean moved;
    // Null once the exchange is over.
    private @Nullable StageRun run;
    private @Nullable Bits received;

    BlindPlayer(List<PreparedStage> stages, Side side, Bits message, int peerMoves) {
        this.stages = stages;
        this.side = side;
        this.message = message;
        this.peerMoves = peerMoves;
        run = nextStage();
    }

    @Override
    public int move() {
        if (run == null || moved) {
            throw new IllegalStateException(
                    moved
                            ? "move() was called twice; observe the peer's move first"
                            : "the exchange is over; there are no more rounds");
        }
        moved = true;
        return run.move();
    }

    @Override
    public void observe(int peerMove) {
        if (run == null || !moved) {
            throw new IllegalStateException("observe() was called before move()");
        }
        if (peerMove < 0 || peerMove >= peerMoves) {
            throw new ImpossibleMoveException("side " + side.peer() + " has no move number " + peerMove);
        }
        moved = false;
        if (!run.observe(peerMove)) {
            run = nextStage();
        }
    }

    @Override
    public boolean done() {
        return run == null;
    }

    @Override
    public Bits received() {
        if (run != null) {
            throw new IllegalStateException("received() was called before the exchange was over");
        }
        if (received == null) {
            received = Bits.join(decoders.stream()
                    .map(decoder -> decoder.message()
                            .orElseThrow(
                                    () -> new ImpossibleMoveException("the moves that it heard cannot be decoded")))
                    .toArray(Bits[]::new));
        }
        return received;
    }

    private @Nullable StageRun nextStage() {
        if (stagesBegun == stages.size()) {
            return null;
        }
        PreparedStage stage = stages.get(stagesBegun++);
        Direction own = stage.from(side);
        Direction peer = stage.from(side.peer());
        IntSupplier digits =
                own.outer == null ? () -> 0 : own.outer.encode(message.slice(bitsSent, bitsSent + own.bits));
        bitsSent += own.bits;
        OuterCode.Decoder decoder = peer.outer == null ? null : peer.outer.decoder();
        if (decoder != null) {
            decoders.add(decoder);
        }
        return new StageRun(own, digits, peer, decoder, stage.blocks());
    }

    /** The way through one stage. A side that has sent all its digits goes on with zeros. */
    private static final class StageRun {
        private final Direction own;
        private final IntSupplier digits;
        private final Direction peer;
        private final OuterCode.@Nullable Decoder decoder;
        private final int ownDigits;
        private final int peerDigits;
        private long blocksLeft;
        private long digitsToSend;
        private long digitsToHear;
        private int firstMove;
        private int round;
        private int heard;

        StageRun(Direction own, IntSupplier digits, Direction peer, OuterCode.@Nullable Decoder decoder, long blocks) {
            this.own = own;
            this.digits = digits;
            this.peer = peer;
            this.decoder = decoder;
            ownDigits = own.book.digits();
            peerDigits = peer.book.digits();
            blocksLeft = blocks;
            digitsToSend = own.digits();
            digitsToHear = peer.digits();
            chooseBlock();
        }

        int move() {
            return own.moves[firstMove + round];
        }

        /** Returns whether the stage goes on. */
        boolean observe(int peerMove) {
            heard += peerMove * peer.strides[round];
            if (++round < peer.strides.length) {
                return true;
            }
            for (int digit = 0; digit < peerDigits && digitsToHear > 0 && decoder != null; digit++, digitsToHear--) {
                decoder.accept(peer.probabilities, heard + digit * peer.book.base());
            }
            round = 0;
            heard = 0;
            chooseBlock();
            return --blocksLeft > 0;
        }

        private void chooseBlock() {
            int block = 0;
            for (int digit = 0, place = 1; digit < ownDigits && digitsToSend > 0; digit++, digitsToSend--) {
                block += place * digits.getAsInt();
                place *= own.book.base();
            }
            firstMove = block * own.strides.length;
        }
    }
}
