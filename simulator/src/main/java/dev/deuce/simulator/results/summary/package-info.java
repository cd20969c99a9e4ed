/** What the commands and the report both show of limits, strategies and rankings. */
@NullMarked
package dev.deuce.simulator.results.summary;

import org.jspecify.annotations.NullMarked;
