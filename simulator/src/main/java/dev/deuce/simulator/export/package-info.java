/** Turns a built-in coding into one source file for an online judge. */
@NullMarked
package dev.deuce.simulator.export;

import org.jspecify.annotations.NullMarked;
