/**
 * Files as bytes: writing one whole or not at all, and digests that tell whether one has changed.
 */
@NullMarked
package dev.deuce.simulator.io.files;

import org.jspecify.annotations.NullMarked;
