/** The {@code heaps} command: its options, and its help and usage errors in Russian. */
@NullMarked
package dev.deuce.simulator.cli.heaps;

import org.jspecify.annotations.NullMarked;
