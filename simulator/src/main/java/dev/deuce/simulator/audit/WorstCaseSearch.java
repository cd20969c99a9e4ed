package dev.deuce.simulator.audit;

import dev.deuce.codings.Codings;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.coding.Walk;
import dev.deuce.core.internal.transcript.Protocols;
import dev.deuce.core.internal.transcript.PublicMoves;
import dev.deuce.simulator.audit.WorstCase.Method;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.match.Outcome;
import dev.deuce.simulator.match.Referee;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * Finds inputs that make a protocol slow. With a {@link Walk} it follows every transcript at small sizes and a beam of
 * them beyond; without one it runs trials. The referee replays the inputs before they are returned. A search is
 * immutable and its result repeatable.
 */
public final class WorstCaseSearch {
    /** The most bits, of both messages together, that are searched exhaustively. */
    public static final int EXHAUSTIVE_BITS = 22;
    /** The most bits of both messages together. */
    public static final int MAX_BITS = 2_000_000;
    /** The widest beam. */
    public static final int MAX_WIDTH = 10_000;
    /** The largest product of the bits of both messages, the channel's states and the beam's width. */
    public static final long MAX_WORK = 100_000_000;

    // Reached only by a rule that idles for many rounds on each input.
    private static final long MAX_EXHAUSTIVE_STEPS = 1L << 26;

    private final Channel channel;
    private final Lengths lengths;
    private final Referee referee;
    private final OptionalInt width;
    private final long seed;

    /**
     * Makes a search with the referee's usual round cap.
     *
     * @throws IllegalArgumentException if the size is past {@link #MAX_BITS} or {@link #MAX_WORK}
     */
    public WorstCaseSearch(Channel channel, Lengths lengths) {
        this(channel, lengths, new Referee(channel), OptionalInt.empty(), Settings.DEFAULT_SEED);
    }

    private WorstCaseSearch(Channel channel, Lengths lengths, Referee referee, OptionalInt width, long seed) {
        if (lengths.total() > MAX_BITS) {
            throw new IllegalArgumentException("the worst-case search takes at most " + MAX_BITS
                    + " bits in both messages together, not " + lengths.total());
        }
        int states = channel.states().size();
        if (lengths.total() * states * width.orElse(1) > MAX_WORK) {
            throw new IllegalArgumentException("the worst-case search is too large: " + lengths.total() + " bits x "
                    + states + " states x beam width " + width.orElse(1) + " is more than " + MAX_WORK);
        }
        this.channel = channel;
        this.lengths = lengths;
        this.referee = referee;
        this.width = width;
        this.seed = seed;
    }

    /**
     * Returns a search that follows so many transcripts for each state, even at sizes that could be exhausted.
     *
     * @throws IllegalArgumentException if the width is not from 1 to {@link #MAX_WIDTH} or exceeds {@link #MAX_WORK},
     *     or the channel hides moves, which leaves only trials
     */
    public WorstCaseSearch withBeam(int beamWidth) {
        PublicMoves.require(channel, "a beam search");
        if (beamWidth < 1 || beamWidth > MAX_WIDTH) {
            throw new IllegalArgumentException("the beam width must be from 1 to " + MAX_WIDTH + ", not " + beamWidth);
        }
        return new WorstCaseSearch(channel, lengths, referee, OptionalInt.of(beamWidth), seed);
    }

    /** Returns a search whose trials, if it needs any, have another seed. */
    public WorstCaseSearch withSeed(long trialSeed) {
        return new WorstCaseSearch(channel, lengths, referee, width, trialSeed);
    }

    /**
     * Returns a search for which an exchange of more rounds is a finding.
     *
     * @throws IllegalArgumentException if the number is negative
     */
    public WorstCaseSearch withRoundCap(long rounds) {
        return new WorstCaseSearch(channel, lengths, referee.withRoundCap(rounds), width, seed);
    }

    /**
     * Prepares a coding and searches it. Unless the coding is built in, its guarantee counts as a claim.
     *
     * @throws dev.deuce.core.coding.DeclinedException if the coding does not serve the channel or the lengths
     */
    public WorstCase prepareAndRun(Coding coding) {
        WorstCase worst = run(Protocols.prepare(coding, channel, lengths));
        return Codings.isBuiltIn(coding) ? worst : worst.asClaim();
    }

    /**
     * Searches a protocol that was prepared for this channel and these lengths. What it throws becomes a finding. The
     * caller vouches for its guarantee; {@link #prepareAndRun} does not assume that.
     */
    public WorstCase run(Protocol protocol) {
        long roundCap = referee.roundCap(lengths, protocol.guarantee());
        Method method = width.isEmpty() && lengths.total() <= EXHAUSTIVE_BITS ? Method.EXHAUSTIVE : Method.BEAM;
        try {
            Optional<Walk> walk = channel.hidesMoves() ? Optional.empty() : protocol.walk();
            if (walk.isEmpty()) {
                return replay(protocol, Method.TRIALS, TrialSearch.run(channel, lengths, protocol, referee, seed));
            }
            if (method == Method.EXHAUSTIVE) {
                Optional<SlowInput> longest =
                        new ExhaustiveSearch(channel, walk.get()).slowest(roundCap, MAX_EXHAUSTIVE_STEPS);
                if (longest.isPresent()) {
                    return replay(protocol, method, longest.get());
                }
            }
            SlowInput found = width.isPresent()
                    ? new BeamSearch(channel, walk.get(), width.getAsInt()).search(roundCap)
                    : BeamSearch.widestAffordable(channel, walk.get(), roundCap);
            return replay(protocol, Method.BEAM, found);
        } catch (RuntimeException e) {
            return replay(protocol, method, SlowInput.thrown(lengths, e));
        }
    }

    private WorstCase replay(Protocol protocol, Method method, SlowInput input) {
        Outcome outcome = referee.play(protocol, input.a(), input.b());
        OptionalLong guarantee = protocol.guarantee();
        Optional<String> finding = finding(input, outcome, guarantee);
        return new WorstCase(input.a(), input.b(), outcome.rounds(), method, input.effort(), guarantee, finding, false);
    }

    private static Optional<String> finding(SlowInput input, Outcome outcome, OptionalLong guarantee) {
        long rounds = outcome.rounds();
        if (outcome instanceof Outcome.Failed failed) {
            return Optional.of(failed.failure().toString());
        }
        if (guarantee.isPresent() && rounds > guarantee.getAsLong()) {
            return Optional.of("guarantee-exceeded: " + rounds + " rounds, but the coding promises at most "
                    + guarantee.getAsLong());
        }
        if (input.defect().isPresent() || input.rounds() != rounds) {
            return Optional.of("replay-differs: the referee counted " + rounds + " rounds, but "
                    + input.defect().orElse("the search counted " + input.rounds()));
        }
        return Optional.empty();
    }
}
