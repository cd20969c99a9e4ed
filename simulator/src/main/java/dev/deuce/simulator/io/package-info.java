/** Reads the files that users write: text in any Unicode encoding, YAML and JSON, and channels. */
@NullMarked
package dev.deuce.simulator.io;

import org.jspecify.annotations.NullMarked;
