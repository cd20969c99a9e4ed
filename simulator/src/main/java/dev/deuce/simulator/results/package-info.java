/** The saved form of a comparison, which {@code compare} and {@code sweep} write and every later version reads. */
@NullMarked
package dev.deuce.simulator.results;

import org.jspecify.annotations.NullMarked;
