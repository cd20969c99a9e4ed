package dev.deuce.codings.concatenation;

import dev.deuce.codings.concatenation.PreparedStage.Direction;
import dev.deuce.codings.internal.BlockMapper;
import dev.deuce.codings.internal.FixedLengthPlayer;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;

/** Plays the stages of a {@link Concatenation} in turn. What it hears goes to its decoders and never into its moves. */
final class BlindPlayer extends FixedLengthPlayer {
    private final Iterator<PreparedStage> stages;
    private final Side side;
    private final Bits message;
    private final List<OuterCode.Decoder> decoders = new ArrayList<>();
    private int bitsSent;
    private long roundsOfStage;
    private IntSupplier moves = () -> 0;
    private IntConsumer listener = output -> {};

    BlindPlayer(List<PreparedStage> stages, Side side, Bits message, Channel channel) {
        super(channel, side, stages.stream().mapToLong(PreparedStage::rounds).sum());
        this.stages = stages.iterator();
        this.side = side;
        this.message = message;
    }

    @Override
    protected int nextMove() {
        if (roundsOfStage == 0) {
            begin(stages.next());
        }
        roundsOfStage--;
        return moves.getAsInt();
    }

    @Override
    protected void hear(int output) {
        listener.accept(output);
    }

    @Override
    protected Optional<Bits> decoded() {
        return joined(OuterCode.Decoder::message);
    }

    @Override
    public Optional<Bits> bestGuess() {
        return done() ? joined(OuterCode.Decoder::bestGuess) : Optional.empty();
    }

    private Optional<Bits> joined(Function<OuterCode.Decoder, Optional<Bits>> part) {
        Bits[] parts = decoders.stream().map(part).flatMap(Optional::stream).toArray(Bits[]::new);
        return parts.length == decoders.size() ? Optional.of(Bits.join(parts)) : Optional.empty();
    }

    private void begin(PreparedStage stage) {
        Direction own = stage.from(side);
        Direction peer = stage.from(side.peer());
        IntSupplier digits =
                own.outer == null ? () -> 0 : own.outer.encode(message.slice(bitsSent, bitsSent + own.bits));
        bitsSent += own.bits;
        moves = new BlockMapper(own.book.base(), own.book.digits(), own.book.blocks(), digits, own.digits());
        listener = output -> {};
        if (peer.outer != null && peer.demapper != null) {
            OuterCode.Decoder decoder = peer.outer.decoder();
            decoders.add(decoder);
            listener = peer.demapper.listener(peer.digits(), decoder);
        }
        roundsOfStage = stage.rounds();
    }
}
