package dev.deuce.simulator.audit;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Walk;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/**
 * Depth-first search over every transcript of a walk, in time linear in the nodes of their tree. There is at most one
 * transcript for each pair of messages. The stack is explicit because a transcript can be as long as the round cap.
 */
final class ExhaustiveSearch {
    private final PossibleMoves a;
    private final PossibleMoves b;
    private final Deque<Walk> open = new ArrayDeque<>();
    // The walk whose inputs are reported if the protocol throws.
    private Walk current;

    /** Makes a search that can be run once. */
    ExhaustiveSearch(Channel channel, Walk start) {
        a = new PossibleMoves(channel, Side.A);
        b = new PossibleMoves(channel, Side.B);
        current = start.fork();
        open.push(current);
    }

    /** Counts the pairs of messages that are not delivered within so many rounds. */
    long countSlowerThan(long rounds) {
        long pairs = 0;
        while (!open.isEmpty()) {
            Walk walk = open.pop();
            if (!walk.done() && !branch(walk, rounds)) {
                pairs += Math.round(StrictMath.pow(2, walk.bitsLeft(Side.A) + walk.bitsLeft(Side.B)));
            }
        }
        return pairs;
    }

    /** Returns the longest transcript's inputs, or nothing if the tree has more than {@code maxSteps} nodes. */
    Optional<SlowInput> slowest(long roundCap, long maxSteps) {
        Walk longest = current.fork();
        long transcripts = 0;
        try {
            for (long steps = 0; steps < maxSteps && !open.isEmpty(); steps++) {
                current = open.pop();
                if (current.done()) {
                    transcripts++;
                    longest = current.rounds() > longest.rounds() ? current : longest;
                } else if (!branch(current, roundCap)) {
                    return Optional.of(SlowInput.at(current, transcripts));
                }
            }
        } catch (RuntimeException e) {
            return Optional.of(SlowInput.thrown(current, transcripts, e));
        }
        return open.isEmpty() ? Optional.of(SlowInput.at(longest, transcripts)) : Optional.empty();
    }

    /** Pushes every continuation of a walk, unless it has played so many rounds. */
    private boolean branch(Walk walk, long rounds) {
        if (walk.rounds() >= rounds) {
            return false;
        }
        a.read(walk);
        b.read(walk);
        for (int pair = a.count() * b.count() - 1; pair >= 0; pair--) {
            current = pair == 0 ? walk : walk.fork();
            current.advance(a.move(pair / b.count()), b.move(pair % b.count()));
            open.push(current);
        }
        return true;
    }
}
