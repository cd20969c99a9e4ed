package dev.deuce.simulator.cli.limits;

import static dev.deuce.simulator.cli.limits.LimitsTable.line;
import static dev.deuce.simulator.cli.output.TextTable.decimal;

import dev.deuce.core.channel.Capacity;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.constraint.Automaton;
import dev.deuce.core.limits.Limits;
import java.io.PrintWriter;
import java.util.List;

/** What {@code deuce limits} shows of a constraint that gets only its capacity, by the keys of the JSON. */
record ConstraintLimits(
        String channel,
        double capacity,
        double capacityUpperBound,
        boolean certified,
        int states,
        List<String> stricterRules) {

    /** Bounds on rounds need a channel that carries something, and do not carry over from a stricter rule. */
    static boolean isSolvedAsChannel(Automaton automaton) {
        return automaton.states() > 0
                && automaton.states() <= Channel.MAX_STATES
                && automaton.stricterRules().isEmpty()
                && Limits.of(automaton.toChannel()).capacity().achieved() > Capacity.CERTIFIED_GAP;
    }

    static ConstraintLimits of(String channel, Automaton automaton) {
        Capacity capacity = automaton.capacity();
        return new ConstraintLimits(
                channel,
                capacity.achieved(),
                capacity.upperBound(),
                capacity.certified(),
                automaton.states(),
                automaton.stricterRules());
    }

    void print(PrintWriter out, Automaton automaton) {
        out.println("Limits of " + automaton.name());
        out.println();
        boolean exact = stricterRules.isEmpty();
        line(out, "capacity", decimal(capacity, 7), "bits a symbol; " + (exact ? "achievable" : "ONLY ACHIEVABLE"));
        LimitsTable.upperBoundLine(out, capacityUpperBound, certified);
        line(out, "states", Integer.toString(states), "of the smallest automaton");
        for (String rule : stricterRules) {
            out.println("A window has too many states to enumerate: " + rule + ".");
        }
        if (states == 0) {
            out.println("There are no states: " + automaton.whyNoStates() + ".");
        }
    }
}
