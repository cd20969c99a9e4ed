package dev.deuce.codings.concatenation;

import dev.deuce.codings.internal.FixedLengthPlayer;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.NoiseModel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.ImpossibleMoveException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.internal.transcript.Fingerprint;
import dev.deuce.core.internal.transcript.PublicMoves;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.BiFunction;

/**
 * A protocol that sends each message through an outer code, and its digits through blind inner codes (Forney, 1966). A
 * side's moves depend on its own message alone, and the rounds on the lengths alone. So whatever is heard, no round is
 * forbidden and both sides stop together. A player that cannot decode throws {@link ImpossibleMoveException} from {@link
 * Player#received}.
 */
public final class Concatenation implements Protocol {
    private final Channel channel;
    private final Lengths lengths;
    private final List<PreparedStage> stages;

    private Concatenation(Channel channel, Lengths lengths, List<PreparedStage> stages) {
        this.channel = channel;
        this.lengths = lengths;
        this.stages = stages;
    }

    /**
     * Joins inner and outer codes, and verifies on the channel's automaton that every exchange is safe.
     *
     * @param noise what the receivers expect; a signal that it does not have is taken for an erasure
     * @param stages the inner codes in the order of play; their bits add up to the lengths of the messages
     * @param outerCodes makes the code for so many bits, at least one
     * @throws IllegalArgumentException if some pair of blocks could play a forbidden pair of moves, or the noise is for other moves
     */
    public static Concatenation of(
            Channel channel,
            NoiseModel noise,
            List<Stage> stages,
            BiFunction<Integer, DigitChannel, OuterCode> outerCodes) {
        PublicMoves.requireForCoding(channel);
        List<PreparedStage> prepared = new ArrayList<>();
        BitSet states = new BitSet();
        states.set(channel.start());
        for (Stage stage : stages) {
            PreparedStage next = PreparedStage.of(channel, noise, stage, outerCodes);
            states = stage.code().statesAfter(channel, states, next.blocks() > 1);
            prepared.add(next);
        }
        Lengths lengths = new Lengths(
                stages.stream().mapToInt(stage -> stage.bits().a()).reduce(0, Math::addExact),
                stages.stream().mapToInt(stage -> stage.bits().b()).reduce(0, Math::addExact));
        return new Concatenation(channel, lengths, List.copyOf(prepared));
    }

    @Override
    public Player player(Side side, Bits message) {
        FixedLengthPlayer.checkLength(lengths, side, message);
        return new BlindPlayer(stages, side, message, channel);
    }

    @Override
    public String fingerprint() {
        return Fingerprint.of(
                channel,
                lengths,
                Fingerprint.of(stages.stream().map(PreparedStage::identity).toList()));
    }

    /** Returns the rounds that every exchange takes. */
    @Override
    public OptionalLong guarantee() {
        return OptionalLong.of(stages.stream().mapToLong(PreparedStage::rounds).sum());
    }
}
