package dev.deuce.simulator.sweep;

import java.util.concurrent.Callable;

/**
 * A piece of a cell's work. Any thread may do the work, and the scheduler's thread then runs what it returns.
 *
 * @param plays whether it is a batch of trials, which can be abandoned
 */
record Step(boolean plays, Callable<Runnable> work) {}
