/** Two-way channels as finite automata, and the built-in ones. */
@NullMarked
package dev.deuce.core.channel;

import org.jspecify.annotations.NullMarked;
