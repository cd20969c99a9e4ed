/**
 * Runs a program for the judge, and knows nothing of the contest. A {@link dev.deuce.simulator.judge.process.Program}
 * exchanges lines of text, and is measured and ended together with all the processes that it starts. This is not API.
 */
@NullMarked
package dev.deuce.simulator.judge.process;

import org.jspecify.annotations.NullMarked;
