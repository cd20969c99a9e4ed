package dev.deuce.simulator.judge;

import dev.deuce.core.channel.Side;
import java.util.List;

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
