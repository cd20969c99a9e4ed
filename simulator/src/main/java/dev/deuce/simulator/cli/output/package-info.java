/**
 * What commands share on the way out: aligned tables, the progress bar and the exit status. Results go to standard
 * output and everything else to standard error, so that scripts can read the results alone.
 */
@NullMarked
package dev.deuce.simulator.cli.output;

import org.jspecify.annotations.NullMarked;
