/**
 * The text formats that Deuce reads and writes: YAML, JSON and CSV. A value that was read knows its file, line and
 * column, so that an error can point at it.
 */
@NullMarked
package dev.deuce.simulator.io.document;

import org.jspecify.annotations.NullMarked;
