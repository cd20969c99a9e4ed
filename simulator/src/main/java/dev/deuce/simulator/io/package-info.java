/** Reads channel files. */
@NullMarked
package dev.deuce.simulator.io;

import org.jspecify.annotations.NullMarked;
