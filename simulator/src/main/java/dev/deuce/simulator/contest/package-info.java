/**
 * The contest that the standard channel comes from. Two copies of a program each read a bit string, write one move a
 * line, and answer with the other's string; fewer rounds earn more points. This package has one side of that line
 * protocol, the format of test files and the scoring.
 */
@NullMarked
package dev.deuce.simulator.contest;

import org.jspecify.annotations.NullMarked;
