package dev.deuce.codings.split;

import dev.deuce.core.channel.Side;

/** What both sides know between two rounds. The engine updates it in place, so a rule must not keep it. */
public sealed interface Situation permits ExchangeState {
    /** Returns the state of the channel. */
    int state();

    /** Returns how many candidates for a side's message are left. */
    Amount left(Side side);

    /** Returns the side with more candidates left; A if they have equally many. */
    Side fuller();

    /** Returns the number of rounds played. */
    long rounds();

    /** Returns what the rule last chose to remember; 0 at the start. */
    long memory();
}
