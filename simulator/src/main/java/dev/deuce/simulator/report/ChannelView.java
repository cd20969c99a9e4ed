package dev.deuce.simulator.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.simulator.results.summary.LimitsSummary;
import org.jspecify.annotations.Nullable;

/** What the page shows of a channel. Where a picture is missing, the reason is given instead. */
record ChannelView(
        String label,
        @Nullable String deadEnds,
        @Nullable StateDiagram automaton,
        @Nullable String noAutomaton,
        @Nullable Region region,
        @Nullable String noRegion,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable HearingTables hearing) {
    static ChannelView of(String label, Channel channel) {
        int states = channel.states().size();
        boolean small = states <= StateDiagram.MOST_STATES;
        StateDiagram automaton = small ? StateDiagram.of(channel) : null;
        String tooLarge =
                small ? null : "the channel has " + states + " states, and the limit is " + StateDiagram.MOST_STATES;
        String deadEnds = LimitsSummary.deadEndNote(channel).orElse(null);
        HearingTables hearing = channel.hidesMoves() ? HearingTables.of(channel) : null;
        try {
            return new ChannelView(label, deadEnds, automaton, tooLarge, Region.of(channel), null, hearing);
        } catch (DeclinedException e) {
            return new ChannelView(label, deadEnds, automaton, tooLarge, null, e.getMessage(), hearing);
        }
    }
}
