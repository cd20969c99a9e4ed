package dev.deuce.codings.resilient;

import dev.deuce.codings.concatenation.BlindCode;
import dev.deuce.codings.concatenation.Stage;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.limits.graph.Components;
import dev.deuce.core.limits.graph.WorkBudget;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Fits the blind codes of a channel to two lengths. It tries both sides at once, with the rest of the longer message sent
 * alone, and one side after the other, and keeps what takes the fewest rounds with the outer code's redundancy. It is safe
 * to share between threads.
 */
final class StagePlanner {
    /** Beyond so many components, diamonds are used as they are, without a search for better codes at their states. */
    private static final int MOST_SEARCHED_DIAMONDS = 4;

    private final Channel channel;
    private final SymmetricNoise noise;
    private final List<TerminalSet> likely;
    private final boolean pinned;
    private final DigitChannels digits;
    private final Map<Side, List<TerminalSet>> atDiamonds = new ConcurrentHashMap<>();

    /** If the moves are pinned, it leaves out the codes that could change them. */
    StagePlanner(Channel channel, SymmetricNoise noise, boolean pinned) {
        this.pinned = pinned;
        digits = new DigitChannels(channel, noise);
        this.channel = channel;
        this.noise = noise;
        Components components = new Components(channel, new WorkBudget(channel, Double.POSITIVE_INFINITY));
        BitSet reachable = TerminalSet.setOf(
                IntStream.range(0, channel.states().size()).filter(state -> components.depthOfState(state) >= 0));
        Stream<TerminalSet> closed = pinned
                ? Stream.empty()
                : Stream.of(Side.values()).flatMap(side -> ClosureSearch.all(channel, side, reachable).stream());
        likely = Stream.concat(TerminalSet.likely(channel, reachable).stream(), closed)
                .toList();
    }

    boolean isFor(Channel other, SymmetricNoise otherNoise, boolean otherPinned) {
        return channel.equals(other) && noise.equals(otherNoise) && pinned == otherPinned;
    }

    /** Returns the best single stage that carries two lengths, after the stage of fixed moves that leads to it, if any. */
    Optional<List<Stage>> singleStage(Lengths lengths) {
        return likely.stream()
                .flatMap(set -> set.codes().stream()
                        .filter(code -> Stream.of(Side.values())
                                .allMatch(side -> lengths.sentBy(side) == 0
                                        || code.of(side).digits() > 0))
                        .map(code -> joined(path(channel.start(), set), List.of(new Stage(code, lengths)))))
                .min(Comparator.comparingDouble(this::rounds));
    }

    /** Throws {@link DeclinedException} if the channel has no blind code for these lengths, or it is too noisy. */
    List<Stage> plan(Lengths lengths) {
        if (lengths.total() == 0) {
            return List.of();
        }
        List<Stage> best = best(likely, lengths).orElseGet(() -> fromDiamonds(lengths));
        if (Double.isInfinite(rounds(best))) {
            throw new DeclinedException("too little gets through the blind codes found on " + channel + " at noise "
                    + noise.probability() + "; resilient:noise=EPS with less noise may work");
        }
        return best;
    }

    /** The search for short blocks can miss a code. That for diamonds cannot, so its failure is a true reason. */
    private List<Stage> fromDiamonds(Lengths lengths) {
        List<TerminalSet> sets = new ArrayList<>(likely);
        for (Side side : Side.values()) {
            if (lengths.sentBy(side) > 0) {
                List<TerminalSet> own = atDiamonds.computeIfAbsent(side, this::setsAtDiamonds);
                if (own.isEmpty()) {
                    throw new DeclinedException(channel + " has no repeatable blind code for side " + side
                            + ": it cannot go on sending safely without hearing its peer");
                }
                sets.addAll(own);
            }
        }
        return best(sets, lengths)
                .orElseThrow(
                        () -> new DeclinedException(
                                channel
                                        + " has no repeatable blind code for both sides: the states in which each can send blindly do not lead to each other"));
    }

    private List<TerminalSet> setsAtDiamonds(Side side) {
        List<TerminalSet> sets = DiamondSearch.all(channel, side).stream()
                .map(diamond -> TerminalSet.of(channel, diamond))
                .toList();
        Stream<TerminalSet> searched =
                sets.stream().limit(MOST_SEARCHED_DIAMONDS).map(set -> TerminalSet.searched(channel, set.states()));
        return Stream.concat(searched, sets.stream()).toList();
    }

    private Optional<List<Stage>> best(List<TerminalSet> sets, Lengths lengths) {
        List<List<Stage>> plans = new ArrayList<>();
        for (Side side : Side.values()) {
            List<Optional<Stage>> ofPeer = sets.stream()
                    .map(set -> alone(set, side.peer(), lengths.sentBy(side.peer())))
                    .toList();
            double[] roundsOfPeer = ofPeer.stream()
                    .mapToDouble(stage -> rounds(stage.stream().toList()))
                    .toArray();
            for (TerminalSet set : sets) {
                Stream.concat(together(set, side, lengths), inTurn(set, side, lengths, sets, ofPeer, roundsOfPeer))
                        .forEach(stages -> plans.add(joined(path(channel.start(), set), stages)));
            }
        }
        return plans.stream().min(Comparator.comparingDouble(this::rounds));
    }

    /** Both send at once, to the end or until the peer is done; the side then sends its rest alone. */
    private Stream<List<Stage>> together(TerminalSet set, Side side, Lengths lengths) {
        List<List<Stage>> plans = new ArrayList<>();
        for (BlindCode code : set.codes()) {
            if (code.a().digits() > 0 && code.b().digits() > 0 && lengths.a() > 0 && lengths.b() > 0) {
                plans.add(List.of(new Stage(code, lengths)));
                int ofPeer = lengths.sentBy(side.peer());
                int part = bitsThatFit(code, side, lengths.sentBy(side), blocks(code, side.peer(), ofPeer));
                alone(set, side, lengths.sentBy(side) - part)
                        .ifPresent(rest -> plans.add(List.of(new Stage(code, lengths(side, part, ofPeer)), rest)));
            }
        }
        return plans.stream();
    }

    /** The side sends alone, and then its peer. Fixed moves can lead on to another set only from a single state. */
    private Stream<List<Stage>> inTurn(
            TerminalSet set,
            Side side,
            Lengths lengths,
            List<TerminalSet> sets,
            List<Optional<Stage>> ofPeer,
            double[] roundsOfPeer) {
        Stream<List<Stage>> first = alone(set, side, lengths.sentBy(side)).map(List::of).stream();
        if (lengths.sentBy(side.peer()) == 0) {
            return first;
        }
        int state = set.states().nextSetBit(0);
        return first.flatMap(stages -> IntStream.range(0, sets.size())
                .filter(i -> ofPeer.get(i).isPresent())
                .filter(i -> set.states().cardinality() == 1
                        ? sets.get(i).distance()[state] >= 0
                        : sets.get(i).states().equals(set.states()))
                .boxed()
                .min(Comparator.comparingDouble(i -> sets.get(i).distance()[state] + roundsOfPeer[i]))
                .map(i -> joined(
                        joined(stages, path(state, sets.get(i))),
                        List.of(ofPeer.get(i).orElseThrow())))
                .stream());
    }

    private Optional<Stage> alone(TerminalSet set, Side side, int bits) {
        return set.codes().stream()
                .filter(code -> bits > 0 && code.of(side).digits() > 0)
                .map(code -> new Stage(code, lengths(side, bits, 0)))
                .min(Comparator.comparingDouble(stage -> rounds(List.of(stage))));
    }

    private int bitsThatFit(BlindCode code, Side side, int most, double blocks) {
        int low = 0;
        for (int step = Integer.highestOneBit(most); step > 0; step /= 2) {
            low += low + step <= most && blocks(code, side, low + step) <= blocks ? step : 0;
        }
        return low;
    }

    private double rounds(List<Stage> stages) {
        return digits.rounds(stages, 1);
    }

    private double blocks(BlindCode code, Side side, int bits) {
        return digits.blocks(code, side, bits, 1);
    }

    private List<Stage> path(int from, TerminalSet to) {
        return Path.shortest(channel, from, to.distance()).stages();
    }

    private static List<Stage> joined(List<Stage> first, List<Stage> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static Lengths lengths(Side side, int own, int ofPeer) {
        return side == Side.A ? new Lengths(own, ofPeer) : new Lengths(ofPeer, own);
    }
}
