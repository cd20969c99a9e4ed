/**
 * Tools that find how slow one coding can be: {@link dev.deuce.simulator.audit.WorstCaseSearch} looks for its slowest
 * inputs, and {@link dev.deuce.simulator.audit.Tail} for the chance of exceeding a number of rounds. Both explore
 * transcripts through a {@link dev.deuce.core.coding.Walk}, and so reach inputs that random trials would never draw.
 */
@NullMarked
package dev.deuce.simulator.audit;

import org.jspecify.annotations.NullMarked;
