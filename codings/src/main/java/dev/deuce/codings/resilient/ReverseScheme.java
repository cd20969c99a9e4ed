package dev.deuce.codings.resilient;

import static dev.deuce.core.internal.Logarithms.log2;

import dev.deuce.codings.concatenation.Codebook;
import dev.deuce.codings.concatenation.DigitChannel;
import dev.deuce.codings.resilient.ldpc.Dimensions;
import dev.deuce.codings.resilient.ldpc.LdpcCode;
import dev.deuce.codings.resilient.reverse.ConstraintCode;
import dev.deuce.codings.resilient.reverse.ConstraintPair;
import dev.deuce.codings.resilient.reverse.Framing;
import dev.deuce.codings.resilient.reverse.PairSearch;
import dev.deuce.codings.resilient.reverse.Prelude;
import dev.deuce.codings.resilient.reverse.ReverseConcatenation;
import dev.deuce.codings.trellis.Surprise;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.NoiseModel;
import dev.deuce.core.channel.NoisyLink;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The scheme that sends the messages through a pair of constraints, and only the parity by blocks. */
final class ReverseScheme implements Scheme {
    /** The most states of a constraint, times those of the noise, that a receiver follows. */
    static final int MOST_STATES = 8192;

    /** A receiver keeps at most so many chances for a frame. */
    private static final int MOST_CHANCES = 1 << 25;

    private static final int LONGEST_FRAME = 16_384;

    /** A side that needs less parity than its peer uses the spare blocks, up to this factor. */
    private static final int MOST_SPARE = 2;

    /** The dimensions are fitted to digits that are independent. Those of a walk are not, which makes propagation err more often. */
    private static final double MARGIN = 1.06;

    /** A check restores one erased digit, even if the constraint left that digit only a part of its values. */
    private static final double LEAST_HARDNESS = 2.2;

    private record Lane(Side side, ConstraintCode code, Codebook book, NoisyLink link, Dimensions design) {
        long blocksOfFrame(double protection) {
            return Math.max(1, design.times(protection).checks() / book.digits());
        }
    }

    private final Channel channel;
    private final Lengths lengths;
    private final Prelude prelude;
    private final ConstraintPair pair;
    private final List<Lane> lanes;

    private ReverseScheme(Channel channel, Lengths lengths, Prelude prelude, ConstraintPair pair, List<Lane> lanes) {
        this.channel = channel;
        this.lengths = lengths;
        this.prelude = prelude;
        this.pair = pair;
        this.lanes = lanes;
    }

    /**
     * Returns the scheme, unless there is no pair of constraints, the noise is too strong, or the walks alone take too long.
     *
     * @param notes is told if only the size of a constraint stands in the way
     */
    static Optional<Scheme> of(
            Channel channel,
            Lengths lengths,
            NoiseModel noise,
            Prelude prelude,
            double mostRounds,
            List<String> notes) {
        Optional<ConstraintPair> pair = PairSearch.from(channel, prelude.states(), lengths);
        Map<Side, ConstraintCode> codes = new EnumMap<>(Side.class);
        for (Side side : Side.values()) {
            int bits = lengths.sentBy(side);
            // The interval coder pads the message and its check, and all must fit one string of bits.
            pair.filter(found -> bits > 0 && bits < Bits.MAX_LENGTH - 2 * Long.SIZE)
                    .flatMap(found -> ConstraintCode.of(
                            found.of(side), prelude.code().of(side).base()))
                    .filter(code -> prelude.rounds(1) + code.roundsFor(bits + LdpcCode.CHECK_BITS) < mostRounds)
                    .ifPresent(code -> codes.put(side, code));
            if (bits > 0 && !codes.containsKey(side)) {
                return Optional.empty();
            }
        }
        List<Lane> lanes = new ArrayList<>();
        codes.forEach((side, code) -> {
            NoisyLink link = noise.link(side, channel.moves(side).size());
            tooLarge(code, link)
                    .ifPresentOrElse(
                            notes::add,
                            () -> lane(
                                            side,
                                            lengths.sentBy(side),
                                            code,
                                            prelude.code().of(side),
                                            link)
                                    .ifPresent(lanes::add));
        });
        return pair.filter(found -> lanes.size() == codes.size())
                .map(found -> new ReverseScheme(channel, lengths, prelude, found, lanes));
    }

    static Optional<String> tooLarge(ConstraintCode code, NoisyLink link) {
        return code.states() * link.states() <= MOST_STATES
                ? Optional.empty()
                : Optional.of(
                        "It falls back to blocks: the constraint's " + code.states() + " states times the noise's "
                                + link.states() + " are more than the " + MOST_STATES + " that it decodes.");
    }

    private static Optional<Lane> lane(Side side, int bits, ConstraintCode code, Codebook book, NoisyLink link) {
        double rounds = code.roundsFor(bits + LdpcCode.CHECK_BITS);
        int frames = (int) Math.ceil(rounds / Math.min(LONGEST_FRAME, MOST_CHANCES / (code.states() * link.states())));
        Surprise digit = Surprise.ofFrames(code.trellis(), link);
        double overlap =
                Math.max(digit.bhattacharyya(), Math.min(1, LEAST_HARDNESS * digit.mean() / log2(book.base())));
        DigitChannel ofWalk = new DigitChannel(book.base(), digit.mean(), digit.variance(), overlap, digit.tail());
        return Dimensions.of(frames, (int) Math.ceil(rounds / frames) * code.digits(), ofWalk, book.through(link))
                .map(design -> new Lane(side, code, book, link, design.times(MARGIN)));
    }

    @Override
    public double rounds(double protection) {
        long walk = lanes.stream()
                .mapToLong(lane -> (long) lane.design.frames() * (lane.design.data() / lane.code.digits()))
                .max()
                .orElseThrow();
        return (double) (prelude.rounds(blocks(protection)) + walk);
    }

    @Override
    public Protocol build(double protection) {
        Map<Side, Framing> framings = new EnumMap<>(Side.class);
        for (Lane lane : lanes) {
            long wanted =
                    Math.min(blocks(protection) / lane.design.frames(), lane.blocksOfFrame(MOST_SPARE * protection));
            Dimensions dimensions = lane.design.withChecks((double) (wanted * lane.book.digits()));
            framings.put(
                    lane.side, new Framing(lengths.sentBy(lane.side), lane.code, lane.book, lane.link, dimensions));
        }
        return new ReverseConcatenation(channel, lengths, prelude, pair, framings);
    }

    private long blocks(double protection) {
        return lanes.stream()
                .mapToLong(lane -> lane.design.frames() * lane.blocksOfFrame(protection))
                .max()
                .orElseThrow();
    }
}
