/**
 * Reads channel files. A file lists the moves of each side and, for each state, a table of the next state after each
 * pair of moves. It is YAML or JSON, and a mistake in it is reported with its line, column and cause.
 */
@NullMarked
package dev.deuce.simulator.io;

import org.jspecify.annotations.NullMarked;
