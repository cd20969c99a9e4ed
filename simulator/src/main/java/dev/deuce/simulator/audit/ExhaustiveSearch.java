package dev.deuce.simulator.audit;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Walk;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Follows every transcript, depth first. The stack is explicit because a transcript can be as long as the round cap. */
final class ExhaustiveSearch {
    private ExhaustiveSearch() {}

    /** Returns the longest transcript's inputs, or nothing if the tree has more than {@code maxSteps} nodes. */
    static Optional<Suspect> run(Channel channel, Walk start, long roundCap, long maxSteps) {
        Branches a = new Branches(channel, Side.A);
        Branches b = new Branches(channel, Side.B);
        Deque<Walk> open = new ArrayDeque<>(List.of(start.fork()));
        Walk longest = start;
        long transcripts = 0;
        for (long steps = 0; !open.isEmpty(); steps++) {
            if (steps == maxSteps) {
                return Optional.empty();
            }
            Walk walk = open.pop();
            if (walk.done()) {
                transcripts++;
                longest = walk.rounds() > longest.rounds() ? walk : longest;
                continue;
            }
            if (walk.rounds() >= roundCap) {
                return Optional.of(Suspect.at(walk, transcripts));
            }
            Walk current = walk;
            try {
                a.read(walk);
                b.read(walk);
                for (int pair = a.count() * b.count() - 1; pair >= 0; pair--) {
                    current = pair == 0 ? walk : walk.fork();
                    current.advance(a.move(pair / b.count()), b.move(pair % b.count()));
                    open.push(current);
                }
            } catch (RuntimeException e) {
                return Optional.of(Suspect.thrown(current, transcripts, e));
            }
        }
        return Optional.of(Suspect.at(longest, transcripts));
    }
}
