/** The command line. Only this package touches the standard streams or exits; it is not API. */
@NullMarked
package dev.deuce.simulator.cli;

import org.jspecify.annotations.NullMarked;
