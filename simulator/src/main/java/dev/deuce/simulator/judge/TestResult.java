package dev.deuce.simulator.judge;

import dev.deuce.core.channel.Side;
import dev.deuce.simulator.contest.score.Points;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * How two programs did on one test.
 *
 * @param fault the first thing that went wrong, if any did
 * @param transcript the moves of each case that was begun
 * @param time the wall time from the start of the programs to the verdict
 * @param a what was seen of side A's program
 * @param b what was seen of side B's program
 */
public record TestResult(Optional<Fault> fault, List<Moves> transcript, Duration time, Usage a, Usage b) {
    /**
     * The first thing that went wrong in a test. Its texts are short and hold nothing that a terminal would act on.
     *
     * @param verdict the verdict that it causes
     * @param sides the side at fault, or both
     * @param caseNumber the case, from 1
     * @param round the round that was due, from 1, or 0 after the answer to the last case
     * @param expected what should have happened
     * @param got what happened instead
     */
    public record Fault(Verdict verdict, List<Side> sides, int caseNumber, int round, String expected, String got) {
        /** Copies the sides. */
        public Fault {
            sides = List.copyOf(sides);
        }

        /** Returns all of it but the verdict as one line. */
        public String message() {
            return (sides.size() == 1 ? "side " + sides.get(0) : "both sides")
                    + (round == 0 ? ", after case " + caseNumber : ", case " + caseNumber + ", round " + round)
                    + ": expected " + expected + ", got " + got;
        }
    }

    /**
     * The rounds of one case, with a letter {@code P}, {@code K} or {@code N} for each.
     *
     * @param a A's moves
     * @param b B's moves
     * @param solved whether both sides then answered correctly
     */
    public record Moves(String a, String b, boolean solved) {}

    /**
     * What was seen of a program apart from its moves.
     *
     * @param peakBytes the most resident memory that its processes were seen to hold, or nothing if the platform does
     *     not tell
     * @param errorTail the end of its standard error, with nothing in it that a terminal would act on
     */
    public record Usage(OptionalLong peakBytes, String errorTail) {
        /** Returns the peak in MB, rounded up so that a figure above a limit never looks like the limit. */
        public OptionalLong peakMegabytes() {
            return peakBytes.stream()
                    .map(bytes -> -Math.floorDiv(-bytes, 1L << 20))
                    .findAny();
        }
    }

    /** Copies the transcript. */
    public TestResult {
        transcript = List.copyOf(transcript);
    }

    /** Returns the verdict. */
    public Verdict verdict() {
        return fault.map(Fault::verdict).orElse(Verdict.ACCEPTED);
    }

    /** Returns the rounds of each case that was solved. */
    public List<Integer> rounds() {
        return transcript.stream()
                .filter(Moves::solved)
                .map(moves -> moves.a().length())
                .toList();
    }

    /** Returns the score of the longest case, or 0 after a fault. */
    public int points() {
        return fault.isPresent() ? 0 : Points.forRounds(Collections.max(rounds()));
    }

    /** Returns {@link #a} or {@link #b}. */
    public Usage usage(Side side) {
        return side == Side.A ? a : b;
    }
}
