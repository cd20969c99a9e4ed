/**
 * Runs programs in any language against each other, and gives the contest's verdict. One thread plays the contest's
 * interactor: it reads a line from each program, applies the rules and passes the moves on. The caller's thread watches
 * time and memory, and ends the programs when either runs out. Start with {@link dev.deuce.simulator.judge.Judge}.
 */
@NullMarked
package dev.deuce.simulator.judge;

import org.jspecify.annotations.NullMarked;
