/**
 * The {@code heaps} command. Each part of its answer is a section that can print itself in English or Russian, and
 * add itself to the JSON.
 */
@NullMarked
package dev.deuce.simulator.cli.heaps;

import org.jspecify.annotations.NullMarked;
