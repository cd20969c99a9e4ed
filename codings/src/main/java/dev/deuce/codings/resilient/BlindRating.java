package dev.deuce.codings.resilient;

import static dev.deuce.core.internal.Logarithms.log2;

import dev.deuce.codings.concatenation.Codebook;
import dev.deuce.codings.concatenation.DigitChannel;
import dev.deuce.codings.concatenation.Stage;
import dev.deuce.codings.resilient.reverse.ConstraintCode;
import dev.deuce.codings.resilient.reverse.ConstraintPair;
import dev.deuce.codings.resilient.reverse.PairSearch;
import dev.deuce.codings.trellis.Surprise;
import dev.deuce.codings.trellis.Trellis;
import dev.deuce.core.automaton.Transitions;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.NoiseModel;
import dev.deuce.core.channel.NoisyLink;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Lengths;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rates the blocks and the pair of constraints of a channel by what they carry under a noise. */
final class BlindRating {
    private static final int FIXED_POINT_STEPS = 50;
    /** What a standard normal exceeds with the allowed chance of failure, when one, two or three decodings share that. */
    private static final double[] QUANTILES = {3.090232306167813, 3.290526731491926, 3.402932835385335};

    private static final Surprise NONE = new Surprise(0, 0, 0, 0, 0);

    /** The bits that one side sends by one code, as digits that each take so many rounds and hold so much without noise. */
    private record Flow(int bits, double roundsOfDigit, double entropy, Surprise surprise) {
        /**
         * Solves {@code n I - z sqrt(n V) + log2(n) / 2 = bits} for the digits {@code n} (Polyanskiy, Poor and Verdu, 2010), with a
         * further term for bursts. With {@code z = 0} it takes the first term alone.
         */
        double rounds(double z) {
            double information = entropy - surprise.mean();
            if (information < 1e-9) {
                return Double.POSITIVE_INFINITY;
            }
            double digits = bits / information;
            for (int step = 0; z > 0 && step < FIXED_POINT_STEPS; step++) {
                double reserve = z * Math.sqrt(digits * surprise.variance()) + z * z * surprise.tail();
                digits = Math.max(1, (bits + reserve - log2(digits) / 2) / information);
            }
            // The third term is a gain that no code has where there is next to no noise.
            return Math.max(digits, bits / entropy) * roundsOfDigit;
        }

        double errorOfRounds() {
            return rounds(0) * surprise.error() / (entropy - surprise.mean());
        }
    }

    /** What is sent at the same time, in at least so many rounds. */
    private record Part(List<Flow> flows, int leastRounds) {}

    private final Channel channel;
    private final Lengths lengths;
    private final NoiseModel noise;

    private final List<String> notes = new ArrayList<>();

    BlindRating(Channel channel, Lengths lengths, NoiseModel noise) {
        this.channel = channel;
        this.lengths = lengths;
        this.noise = noise;
    }

    BlindLimits best() {
        List<Stage> stages = SchemeChoice.planner(channel, lengths, NoiseLevel.model(noise, channel, lengths))
                .plan(lengths);
        BlindLimits blocks = rated(stages.stream().map(this::ofBlocks).toList(), stages, List.of());
        BitSet start = TerminalSet.setOf(IntStream.of(channel.start()));
        Optional<ConstraintPair> pair =
                lengths.total() == 0 ? Optional.empty() : PairSearch.from(channel, start, lengths);
        // Within the error of a simulation the blocks win, whose figures may be exact.
        BlindLimits best = pair.flatMap(found -> ofConstraints(found, blocks.rate())
                        .map(part -> rated(
                                List.of(part),
                                stages,
                                Stream.of(Side.values())
                                        .map(side -> spelled(found, side))
                                        .toList())))
                .filter(better -> better.rate() > blocks.rate() + 3 * (better.error() + blocks.error()) + 1e-4)
                .orElse(blocks);
        boolean settles = senders(lengths).allMatch(side -> link(side).settlesWithin(lengths.sentBy(side)));
        if (!settles) {
            notes.add(
                    "The noise does not settle within messages so short, so the long run says nothing of their rounds.");
        }
        return new BlindLimits(
                best.rate(),
                best.error(),
                settles ? best.rounds() : Double.NaN,
                stages,
                best.constraints(),
                notes.stream().distinct().toList());
    }

    private BlindLimits rated(List<Part> parts, List<Stage> stages, List<BlindLimits.SideConstraint> constraints) {
        long decodings = parts.stream().mapToLong(part -> part.flows.size()).sum();
        double z = QUANTILES[(int) Math.max(0, decodings - 1)];
        double ideal = 0;
        double error = 0;
        double estimate = 0;
        for (Part part : parts) {
            Optional<Flow> slowest = part.flows.stream().max(Comparator.comparingDouble(flow -> flow.rounds(0)));
            ideal += slowest.map(flow -> flow.rounds(0)).orElse(0.0);
            error += slowest.map(Flow::errorOfRounds).orElse(0.0);
            estimate += part.flows.stream().mapToDouble(flow -> flow.rounds(z)).reduce(part.leastRounds, Math::max);
        }
        double rate = ideal == 0 ? 0 : lengths.total() / ideal;
        return new BlindLimits(rate, rate == 0 ? 0 : rate * error / ideal, estimate, stages, constraints, List.of());
    }

    private Part ofBlocks(Stage stage) {
        List<Flow> flows = senders(stage.bits())
                .map(side -> {
                    Codebook book = stage.code().of(side);
                    return new Flow(
                            stage.bits().sentBy(side),
                            (double) book.rounds() / book.digits(),
                            log2(book.base()),
                            surprise(book, link(side)));
                })
                .toList();
        return new Part(flows, stage.code().a().rounds());
    }

    /** The exact figures are for each digit by itself, which loses nothing if a block has one digit, or each digit one round. */
    private Surprise surprise(Codebook book, NoisyLink link) {
        if (!noise.present()) {
            return NONE;
        }
        if (link.states() == 1
                && (book.digits() == 1 || (book.digits() == book.rounds() && book.base() == link.moves()))) {
            DigitChannel digit = book.through(link);
            return new Surprise(digit.equivocation(), 0, digit.variance(), digit.tail(), digit.bhattacharyya());
        }
        return Surprise.inTheLongRun(Trellis.ofBlocks(book.base(), book.digits(), book.blocks()), link);
    }

    /** Returns nothing if even without noise the pair is slower than a rate, or if it cannot be decoded. */
    private Optional<Part> ofConstraints(ConstraintPair pair, double rateToBeat) {
        List<Flow> flows = new ArrayList<>();
        for (Side side : senders(lengths).toList()) {
            int bits = lengths.sentBy(side);
            Optional<ConstraintCode> found = ConstraintCode.of(pair.of(side), 2)
                    .filter(code -> lengths.total() * code.rate() / bits > rateToBeat);
            Optional<String> tooLarge =
                    found.filter(code -> noise.present()).flatMap(code -> ReverseScheme.tooLarge(code, link(side)));
            tooLarge.ifPresent(notes::add);
            if (found.isEmpty() || tooLarge.isPresent()) {
                return Optional.empty();
            }
            ConstraintCode code = found.get();
            Surprise digit = noise.present() ? Surprise.inTheLongRun(code.trellis(), link(side)) : NONE;
            flows.add(new Flow(bits, 1.0 / code.digits(), code.rate() / code.digits(), digit));
        }
        return Optional.of(new Part(flows, 0));
    }

    private BlindLimits.SideConstraint spelled(ConstraintPair pair, Side side) {
        Transitions automaton = pair.of(side);
        return new BlindLimits.SideConstraint(IntStream.range(0, automaton.states())
                .mapToObj(state -> {
                    Map<String, Integer> next = new LinkedHashMap<>();
                    IntStream.range(0, automaton.symbols())
                            .filter(move -> automaton.next(state, move) != Transitions.FORBIDDEN)
                            .forEach(move -> next.put(channel.moves(side).get(move), automaton.next(state, move)));
                    return Collections.unmodifiableMap(next);
                })
                .toList());
    }

    private NoisyLink link(Side sender) {
        return noise.link(sender, channel.moves(sender).size());
    }

    private static Stream<Side> senders(Lengths bits) {
        return Stream.of(Side.values()).filter(side -> bits.sentBy(side) > 0);
    }
}
