/** The commands that turn a file into constrained sequences and back, and that check such sequences. */
@NullMarked
package dev.deuce.simulator.cli.store;

import org.jspecify.annotations.NullMarked;
