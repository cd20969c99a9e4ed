/**
 * Turns a built-in coding into one source file for an online judge. The file is a second, plain implementation of the
 * split engine, kept as a template, with the coding's derived tables filled in. Released moves never change, so the two
 * implementations cannot drift apart, and a test plays one against the other.
 */
@NullMarked
package dev.deuce.simulator.export;

import org.jspecify.annotations.NullMarked;
