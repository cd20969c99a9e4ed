/**
 * The command line, which is not API. {@code Main} runs one command and turns its errors into an exit status. Each
 * family of commands has a package below this one, and they share {@code options} and {@code output}. Only these
 * packages touch the standard streams or exit.
 */
@NullMarked
package dev.deuce.simulator.cli;

import org.jspecify.annotations.NullMarked;
