/** The contest's line protocol and its scoring. */
@NullMarked
package dev.deuce.simulator.contest;

import org.jspecify.annotations.NullMarked;
