package dev.deuce.codings.resilient.reverse;

import dev.deuce.codings.internal.BlockMapper;
import dev.deuce.codings.internal.FixedLengthPlayer;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.internal.transcript.Fingerprint;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntSupplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A protocol in three parts: fixed moves that lead to a blind code, blocks of that code with the parity, and a walk through
 * each side's constraint. A side that has less to send fills a part with moves that carry nothing.
 */
public final class ReverseConcatenation implements Protocol {
    private final Channel channel;
    private final Lengths lengths;
    private final Prelude prelude;
    private final ConstraintPair pair;
    private final Map<Side, Framing> framings;
    private final long preludeRounds;
    private final long rounds;

    /**
     * Verifies that the constraints are safe after the prelude.
     *
     * @param framings one for each side that has bits
     */
    public ReverseConcatenation(
            Channel channel, Lengths lengths, Prelude prelude, ConstraintPair pair, Map<Side, Framing> framings) {
        pair.verify(channel, prelude.states());
        this.channel = channel;
        this.lengths = lengths;
        this.prelude = prelude;
        this.pair = pair;
        this.framings = new EnumMap<>(framings);
        preludeRounds = prelude.rounds(
                longest(Framing::parityRounds) / prelude.code().a().rounds());
        rounds = preludeRounds + longest(Framing::frameRounds);
    }

    private long longest(ToIntFunction<Framing> roundsOfFrame) {
        return framings.values().stream()
                .mapToLong(framing -> (long) framing.dimensions().frames() * roundsOfFrame.applyAsInt(framing))
                .max()
                .orElseThrow();
    }

    @Override
    public Player player(Side side, Bits message) {
        FixedLengthPlayer.checkLength(lengths, side, message);
        return new Walker(side, message);
    }

    @Override
    public String fingerprint() {
        Stream<String> sides = Stream.of(Side.values()).map(side -> {
            Framing framing = framings.get(side);
            return framing == null ? "silent " + onlyMove(side) : framing.identity();
        });
        List<String> parts = Stream.concat(
                        Stream.of(prelude.path() + " " + prelude.code() + " " + prelude.settling()), sides)
                .toList();
        return Fingerprint.of(channel, lengths, "reverse " + Fingerprint.of(parts));
    }

    @Override
    public OptionalLong guarantee() {
        return OptionalLong.of(rounds);
    }

    /** The constraint of a side without bits has one state and one move. */
    private int onlyMove(Side side) {
        return IntStream.range(0, channel.moves(side).size())
                .filter(move -> pair.of(side).next(0, move) == 0)
                .findFirst()
                .orElseThrow();
    }

    private final class Walker extends FixedLengthPlayer {
        private final List<Integer> path;
        private final IntSupplier blocks;
        private final IntSupplier walk;
        private final @Nullable FrameReceiver receiver;
        private long round;

        Walker(Side side, Bits message) {
            super(channel, side, rounds);
            path = prelude.path().get(side == Side.A ? 0 : 1);
            Framing own = framings.get(side);
            if (own == null) {
                int move = onlyMove(side);
                blocks = new BlockMapper(2, 0, prelude.code().of(side).blocks(), () -> 0, 0);
                walk = () -> move;
            } else {
                blocks = own.parityMoves(message);
                walk = own.walk(message);
            }
            Framing peer = framings.get(side.peer());
            receiver = peer == null ? null : new FrameReceiver(peer);
        }

        @Override
        protected int nextMove() {
            if (round >= preludeRounds) {
                return walk.getAsInt();
            }
            return round < path.size() ? path.get((int) round) : blocks.getAsInt();
        }

        @Override
        protected void hear(int output) {
            if (receiver != null && round >= preludeRounds) {
                receiver.hearWalk(output);
            } else if (receiver != null && round >= path.size()) {
                receiver.hearParity(output);
            }
            round++;
        }

        @Override
        protected Optional<Bits> decoded() {
            return receiver == null ? Optional.of(Bits.zeros(0)) : receiver.message();
        }

        @Override
        public Optional<Bits> bestGuess() {
            return Optional.of(receiver == null ? Bits.zeros(0) : receiver.bestGuess());
        }
    }
}
