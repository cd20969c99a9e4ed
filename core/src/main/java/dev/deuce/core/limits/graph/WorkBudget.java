package dev.deuce.core.limits.graph;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.DeclinedException;
import java.math.BigDecimal;

/**
 * The work that the solver may do on one channel. It counts steps, each about one multiplication, and not time, so that
 * every machine gives up at the same point.
 */
public final class WorkBudget {
    private final Channel channel;
    private final double billions;
    private double left;

    /** Allows so many billion steps; infinity allows any number. */
    public WorkBudget(Channel channel, double billions) {
        this.channel = channel;
        this.billions = billions;
        left = billions * 1e9;
    }

    /**
     * Counts steps that were taken.
     *
     * @throws DeclinedException once the budget is spent
     */
    public void spend(long steps) {
        left -= (double) steps;
        require(0);
    }

    /**
     * Gives up before work that cannot be finished.
     *
     * @throws DeclinedException if fewer steps are left
     */
    public void require(long steps) {
        if (left < (double) steps) {
            throw new DeclinedException("solving " + channel + " takes more than its budget of "
                    + BigDecimal.valueOf(billions).stripTrailingZeros().toPlainString()
                    + " billion steps; arithmetic:budget=N allows that coding N billion");
        }
    }
}
