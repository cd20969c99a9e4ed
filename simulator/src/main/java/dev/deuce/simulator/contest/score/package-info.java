/** The contest's points, which the judge and comparisons both give. */
@NullMarked
package dev.deuce.simulator.contest.score;

import org.jspecify.annotations.NullMarked;
