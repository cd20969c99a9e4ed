/** Runs programs in any language against each other, and gives the contest's verdict. */
@NullMarked
package dev.deuce.simulator.judge;

import org.jspecify.annotations.NullMarked;
